revision: main
version: 4.20.8
mirror:
  registry: mirror.example.com:8443/ocp
  catalogSources:
    redhat-operators: mirror-redhat-operators
  ca: |
    -----BEGIN CERTIFICATE-----
    MIIBjTCCATOgAwIBAgIUDOWtVk7HLWujlM3YNUxJoK7Gw8IwCgYIKoZIzj0EAwIw
    HDEaMBgGA1UEAwwRRXhhbXBsZSBtaXJyb3IgQ0EwHhcNMjYxMjI5MTkyMzA0WhcN
    NDYxMjI0MTkyMzA0WjAcMRowGAYDVQQDDBFFeGFtcGxlIG1pcnJvciBDQTBZMBMG
    ByqGSM49AgEGCCqGSM49AwEHA0IABGWq8bWTvW7ee9pAgWd1YGsxVHYGj8U3/Pwx
    zHT1nlO/hY2l5drMKd0kSO3ka1DpDjpVZT79Pw+i1rutOgT39EqjUzBRMB0GA1Ud
    DgQWBBQMkjwWS3b5kDbpNvJu2WPcehIOZzAfBgNVHSMEGDAWgBQMkjwWS3b5kDbp
    NvJu2WPcehIOZzAPBgNVHRMBAf8EBTADAQH/MAoGCCqGSM49BAMCA0gAMEUCIB+n
    56tyEd3+Nw2glaapCU+sZUyw6JCCOVedO36rqYyoAiEAmeCDRHVA1cs2ogXAPrZO
    WFBh5oXL/MT2lS8n39seW9s=
    -----END CERTIFICATE-----

# Looks for newly racked servers every night, and proposes their host files in a pull request.
# Copy it to .github/workflows/, allow Actions to create pull requests, and set:
#   variables  SLIPWAY_PACKAGE (a Git URL or a tarball of Slipway), BMC_ADDRESSES (such as 192.0.2.0/26), BMC_CA (PEM)
#   secrets    BMC_USERNAME, BMC_PASSWORD (a read-only account is enough)
# GitHub starts no checks for a pull request that its own token opened: for those, set the secret PULL_REQUEST_TOKEN.
name: discover-hosts
on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
permissions:
  contents: write
  pull-requests: write
concurrency: discover-hosts
env:
  INVENTORY: dc1
jobs:
  discover:
    runs-on: self-hosted # it must reach the BMC network, and have git and gh
    steps:
      - uses: actions/checkout@v4
        with:
          token: ${{ secrets.PULL_REQUEST_TOKEN || github.token }}
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install Slipway
        env:
          SLIPWAY_PACKAGE: ${{ vars.SLIPWAY_PACKAGE }}
        run: |
          [[ "$SLIPWAY_PACKAGE" == *://* ]] || { echo "SLIPWAY_PACKAGE must be a URL." >&2; exit 1; }
          npm install --prefix "$RUNNER_TEMP/slipway" --no-audit --no-fund "$SLIPWAY_PACKAGE"
          echo "$RUNNER_TEMP/slipway/node_modules/.bin" >> "$GITHUB_PATH"
      - name: Discover
        env:
          ADDRESSES: ${{ vars.BMC_ADDRESSES }}
          BMC_CA: ${{ vars.BMC_CA }}
          SLIPWAY_BMC_USERNAME: ${{ secrets.BMC_USERNAME }}
          SLIPWAY_BMC_PASSWORD: ${{ secrets.BMC_PASSWORD }}
        shell: bash
        run: |
          # A proposal that is still open is built upon, so that its reviewers' edits stay.
          git switch "discovered-$INVENTORY" 2>/dev/null || git switch --create "discovered-$INVENTORY"
          git -c user.name=slipway -c user.email=slipway@example.com merge --no-edit "$GITHUB_SHA"
          printf '%s\n' "$BMC_CA" > "$RUNNER_TEMP/bmc-ca.pem"
          slipway hosts discover "$ADDRESSES" --inventory "$INVENTORY" --ca "$RUNNER_TEMP/bmc-ca.pem" |
            sed 's/^/    /' | tee "$RUNNER_TEMP/report.md"
      - name: Propose the new hosts
        if: ${{ !cancelled() }} # one failed BMC fails the run, but holds up no other server
        env:
          GH_TOKEN: ${{ secrets.PULL_REQUEST_TOKEN || github.token }}
        run: |
          test -s "$RUNNER_TEMP/report.md" && test -n "$(git status --porcelain -- inventory)" || exit 0
          git add -- inventory
          git -c user.name=slipway -c user.email=slipway@example.com commit --message "Add the servers found in $INVENTORY"
          git push origin "discovered-$INVENTORY"
          test -z "$(gh pr list --head "discovered-$INVENTORY" --json number --jq '.[].number')" || exit 0
          head -c 60000 "$RUNNER_TEMP/report.md" |
            gh pr create --head "discovered-$INVENTORY" --title "Add the servers found in $INVENTORY" --body-file -

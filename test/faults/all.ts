import { clientFaults } from "./clients.ts";
import { guestFaults } from "./guests.ts";
import { hostedAndCloudFaults } from "./hosted-and-cloud.ts";
import { hubFaults } from "./hub.ts";
import { metalFaults } from "./metal.ts";
import { upgradeFaults } from "./upgrades.ts";

export const faults = [
  ...metalFaults,
  ...hostedAndCloudFaults,
  ...guestFaults,
  ...upgradeFaults,
  ...hubFaults,
  ...clientFaults,
];

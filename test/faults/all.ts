import { hostedAndCloudFaults } from "./hosted-and-cloud.ts";
import { metalFaults } from "./metal.ts";
import { upstreamFaults } from "./upstream.ts";

export const faults = [...metalFaults, ...hostedAndCloudFaults, ...upstreamFaults];

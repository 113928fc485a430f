import { recordAll } from "./record-all.ts";
import { scenarios } from "./spelling.scenarios.ts";

recordAll("values that HyperShift rewrites, and adoption", scenarios);

import { scenarios } from "./life.scenarios.ts";
import { recordAll } from "./record-all.ts";

recordAll("hosted clusters from nothing to gone", scenarios);

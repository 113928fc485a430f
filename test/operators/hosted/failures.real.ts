import { scenarios } from "./failures.scenarios.ts";
import { recordAll } from "./record-all.ts";

recordAll("hosted clusters that fail, and their repair", scenarios);

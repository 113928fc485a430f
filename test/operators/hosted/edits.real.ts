import { scenarios } from "./edits.scenarios.ts";
import { recordAll } from "./record-all.ts";

recordAll("the harm of each edit to a hosted cluster", scenarios);

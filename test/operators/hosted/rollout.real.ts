import { recordAll } from "./record-all.ts";
import { scenarios } from "./rollout.scenarios.ts";

recordAll("a roll of the workers, canary first", scenarios);

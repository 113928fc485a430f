import { scenarios } from "./pool.scenarios.ts";
import { againstRealPool } from "./pool-operators.ts";

againstRealPool(scenarios);

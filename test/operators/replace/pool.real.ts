import { againstRealPool } from "../metal/pool-operators.ts";
import { scenarios } from "./pool.scenarios.ts";

againstRealPool(scenarios);

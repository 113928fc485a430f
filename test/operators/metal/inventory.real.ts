import { scenarios } from "./inventory.scenarios.ts";
import { againstRealMetal } from "./operators.ts";

againstRealMetal(scenarios);

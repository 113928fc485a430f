import { againstRealMetal } from "./operators.ts";
import { scenarios } from "./repairs.scenarios.ts";

againstRealMetal(scenarios);

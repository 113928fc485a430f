import { scenarios } from "./assisted.scenarios.ts";
import { againstRealMetal } from "./operators.ts";

againstRealMetal(scenarios);

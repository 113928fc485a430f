import { scenarios } from "./inputs.scenarios.ts";
import { againstRealSiteConfig } from "./operator.ts";

againstRealSiteConfig(scenarios);

import { scenarios } from "./adoption.scenarios.ts";
import { againstRealSiteConfig } from "./operator.ts";

againstRealSiteConfig(scenarios);

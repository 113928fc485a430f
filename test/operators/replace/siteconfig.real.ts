import { againstRealSiteConfig } from "../siteconfig/operator.ts";
import { scenarios } from "./siteconfig.scenarios.ts";

againstRealSiteConfig(scenarios);

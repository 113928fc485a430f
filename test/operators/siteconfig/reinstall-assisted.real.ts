import { againstRealSiteConfig } from "./operator.ts";
import { ofAssisted } from "./reinstall.scenarios.ts";

againstRealSiteConfig([ofAssisted]);

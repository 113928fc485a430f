import { Environment } from "@marcbachmann/cel-js";
import { quantities, versions } from "./amounts.ts";
import { register } from "./library.ts";
import { lists } from "./lists.ts";
import { addresses, urls } from "./network.ts";
import { namedFormats, strings } from "./strings.ts";

let environment: Environment | undefined;

/** CEL with the functions that Kubernetes adds. */
export function celEnvironment(): Environment {
  if (environment) return environment;
  environment = new Environment({ enableOptionalTypes: true, homogeneousAggregateLiterals: false });
  environment.registerVariable("self", "dyn");
  for (const library of [strings, namedFormats, lists, urls, addresses, quantities, versions])
    register(environment, library);
  return environment;
}

/** The format allows more than CEL's own notation. Such a text stays text, and a rule that reads it is not checked. */
export function celDuration(text: string): unknown {
  try {
    return celEnvironment().evaluate("duration(self)", { self: text });
  } catch {
    return text;
  }
}

import { test } from "vitest";
import { lacksShared } from "../support/needs.ts";
import { expectNoUnaskedHarm } from "./expectations.ts";

test.skipIf(lacksShared())(
  "the second 5,000 of 10,000 histories do no harm that nobody asked for",
  () => expectNoUnaskedHarm(5000, 5000, 5),
  900_000,
);

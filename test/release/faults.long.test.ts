// Each test of a fault must fail at the release that had the fault, and for the reason that it gives.
import { beforeAll, describe, expect, test } from "vitest";
import { faults } from "../faults/all.ts";
import { Bench, type Release } from "../faults/fault.ts";
import { loadCommands } from "../support/in-process.ts";
import { checkOutLastRelease, lacksLastRelease, lastRelease } from "./checkout.ts";

describe.skipIf(lacksLastRelease())(`at ${lastRelease} it is not so that`, () => {
  let release: Release;
  beforeAll(async () => {
    const root = checkOutLastRelease();
    release = { root, commands: await loadCommands(root) };
  });

  for (const { title, observe, right, was } of faults) {
    test(title, async () => {
      const seen = await observe(new Bench(release));
      expect(seen).toEqual(was);
      expect(seen).not.toEqual(right);
    });
  }
});

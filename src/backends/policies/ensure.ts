import type { JsonObject } from "../../base/json.ts";
import { backupMarksOf } from "../../chain/backup-marks.ts";
import type { DesiredObject, Ensure, Touch } from "../../chain/chain.ts";
import { touchMark } from "../../chain/marks.ts";
import { and, call, member, not, onlyIf, run } from "./code.ts";
import { refuseChanges } from "./fixed.ts";
import { requireStepSecrets } from "./guard.ts";
import { clearedFields } from "./remarks.ts";
import { printTemplated } from "./templated.ts";
import type { Translator } from "./translator.ts";

export function ensure(t: Translator, step: Ensure): void {
  requireStepSecrets(t, step);
  for (const object of step.objects) if (!object.templated) put(t, object);
  for (const touched of step.touches) touch(t, touched);
  for (const object of step.objects) if (object.templated) printTemplated(t, object);
}

function put(t: Translator, object: DesiredObject): void {
  const { script, state } = t;
  const { apiVersion, kind, name, namespace } = object.ref;
  const live = t.hub.first(object.ref);
  const body = script.name(t.value(object.body.value, { target: live, path: [] }));
  const { labels, annotations } = backupMarksOf(object.ref, object.body.value as JsonObject);
  const args = {
    s: state,
    o: call("list", apiVersion, kind, namespace ?? "", name),
    as: object.ownership === "own" ? undefined : object.ownership,
    once: object.once ? 1 : undefined,
    heir: object.heir,
    b: labels || annotations ? script.constant({ labels, annotations }) : undefined,
    l: live,
    w: body,
    z: clearedFields(t, object, live),
  };
  script.add(onlyIf(t.isTrue(object.onlyIf), run(object.ownership === "extra" ? "extra" : "put", args)));
  if (!object.once && object.ownership !== "share") refuseChanges(t, object, live, body);
}

function touch(t: Translator, touched: Touch): void {
  const { object, body, onlyIf: condition } = touched;
  const live = t.hub.first(object);
  const applies = and(t.isTrue(condition), live, not(member(live, "metadata", "deletionTimestamp")));
  const args = {
    s: t.state,
    k: touchMark(t.chain.owner),
    l: live,
    w: t.value(body.value, { target: live, path: [] }),
    z: clearedFields(t, touched, live),
  };
  t.script.add(onlyIf(applies, run("touch", args)));
}

import type { VNode } from "preact";
import type { BackupStatus } from "../../../reports/backups.ts";
import { Card, ClusterLink } from "../parts/layout.tsx";
import { Since, StateLabel } from "../parts/state.tsx";
import { Table } from "../parts/table.tsx";

export function BackupAge({ backup: { lastGood, overdue } }: { readonly backup: BackupStatus }): VNode {
  return (
    <>
      {lastGood === null ? (
        "none yet"
      ) : (
        <>
          <Since time={lastGood} /> ago
        </>
      )}{" "}
      {overdue && <StateLabel state="warning" text="overdue" />}
    </>
  );
}

export function Backups({ backups }: { readonly backups: readonly BackupStatus[] }): VNode {
  return (
    <Card title="Backups">
      {!backups.some(({ kind }) => kind === "hub") && (
        <p class="dim">
          No backup of the hub is known. Set <code>backup</code> in its file, and apply the output of{" "}
          <code>slipway hub render</code>.
        </p>
      )}
      {backups.length > 0 && (
        <Table
          label="Backups"
          rows={backups.toSorted((a, b) => Number(b.overdue) - Number(a.overdue))}
          keyOf={({ kind, name }) => `${kind}/${name}`}
          pageSize={10}
          columns={{
            Of: ({ kind, name }) => (kind === "hub" ? <span class="name">the hub</span> : <ClusterLink name={name} />),
            "Last good one": (backup) => <BackupAge backup={backup} />,
          }}
        />
      )}
    </Card>
  );
}

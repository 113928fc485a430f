// One row of a table as a server, or what is wrong with its cells.
import { isIP } from "node:net";
import type * as z from "zod";
import { normaliseMac } from "../../formats/inventory/mac.ts";
import { bmcAddress, devicePath, hostName, ip, labels } from "../../formats/inventory/values.ts";
import type { Labels } from "../../kube/object.ts";
import { isDell, metal3Address } from "../bmc-address.ts";
import { realSerial, shortText } from "../files/naming.ts";
import { type Column, labelKeyOf, type Meaning } from "./columns.ts";
import type { Row } from "./table.ts";

export interface ListedServer {
  readonly line: number;
  readonly name?: string;
  readonly hostname?: string;
  /** The boot MAC first. */
  readonly macs: readonly [string, ...string[]];
  readonly bmcAddress?: string;
  readonly addresses: readonly string[];
  readonly labels: Labels;
  readonly rootDisk?: string;
  readonly manufacturer?: string;
  readonly model?: string;
  readonly serial?: string;
}

interface Cell {
  readonly column: Column;
  readonly text: string;
}

export class RowReader {
  readonly mistakes: string[] = [];

  constructor(
    readonly row: Row,
    private readonly columns: readonly Column[],
  ) {}

  /** A total, a footnote or a heading between racks. */
  isRemark(): boolean {
    const telling = this.cells("bootMac", "mac", "bmc", "address").filter(
      ({ text }) => /\w[.:-]\w|\w{9}/.test(text) && /\d/.test(text),
    );
    return telling.length === 0 && !this.row.cells.some(normaliseMac);
  }

  server(): ListedServer | undefined {
    if (this.row.cells.slice(this.columns.length).some(Boolean)) {
      this.mistakes.push("the row has more cells than the header; put quotes around a cell that holds the separator");
      return undefined;
    }
    const [boot, ...others] = new Set(
      [...this.cells("bootMac"), ...this.cells("mac")].flatMap((cell) => this.macs(cell)),
    );
    if (!boot && this.mistakes.length === 0) this.mistakes.push("the row has no MAC; fill it in, or remove the row");
    const [name, hostname] = this.cells("name")
      .concat(this.cells("hostname"))
      .map((cell) => this.valid(cell, hostName, cell.text.toLowerCase().replace(/\.$/, "")));
    const details = {
      line: this.row.line,
      name,
      hostname: hostname === name ? undefined : hostname,
      bmcAddress: this.cells("bmc").map((cell) => this.bmc(cell))[0],
      addresses: this.cells("address").flatMap((cell) => this.addresses(cell)),
      labels: Object.fromEntries(this.cells("labels", "label").flatMap((cell) => this.labels(cell))),
      rootDisk: this.cells("rootDisk").map((cell) => this.valid(cell, devicePath, cell.text))[0],
      manufacturer: shortText(this.text("manufacturer")),
      model: shortText(this.text("model")),
      serial: realSerial(this.text("serviceTag") ?? this.text("serial")),
    };
    return boot && this.mistakes.length === 0 ? { ...details, macs: [boot, ...others] } : undefined;
  }

  private cells(...meanings: Meaning[]): Cell[] {
    return this.columns.flatMap((column, index) => {
      const text = this.row.cells[index];
      return text && column.meaning && meanings.includes(column.meaning) ? [{ column, text }] : [];
    });
  }

  private text(meaning: Meaning): string | undefined {
    return this.cells(meaning)[0]?.text;
  }

  private refuse({ column, text }: Cell, complaint: string): void {
    // In a row whose cells have slipped, any of them can be the password.
    const shown =
      this.columns.some(({ secret }) => secret) || text.includes("@") ? "" : ` ${JSON.stringify(text.slice(0, 60))}`;
    this.mistakes.push(`${column.heading}${shown} ${complaint}`);
  }

  private valid<T>(cell: Cell, schema: z.ZodType, value: T): T {
    const [issue] = schema.safeParse(value).error?.issues ?? [];
    if (issue) this.refuse(cell, (issue.code === "invalid_key" ? issue.issues[0] : issue)?.message ?? "is not valid");
    return value;
  }

  private macs(cell: Cell): string[] {
    const macs = (normaliseMac(cell.text) ? [cell.text] : cell.text.split(/[\s,;/|]+/).filter(Boolean)).map(
      normaliseMac,
    );
    if (!macs.includes(undefined)) return macs.filter((mac) => mac !== undefined);
    const mangled = /^(\d{1,11}|\d[.,]?\d*e\+\d+)$/i.test(cell.text);
    this.refuse(
      cell,
      mangled ? "was turned into a number by the spreadsheet; format the column as text" : "is not a MAC address",
    );
    return [];
  }

  private addresses(cell: Cell): string[] {
    const listed = cell.text.split(/[\s,;]+/).filter(Boolean);
    return listed
      .filter((text) => !/^dhcp$/i.test(text))
      .map((text) => this.valid(cell, ip, text.replace(/\/\d+$/, "")));
  }

  private labels(cell: Cell): [string, string][] {
    const pairs = cell.text
      .replace(/\s*=\s*/g, "=")
      .split(/[\s,;]+/)
      .filter(Boolean);
    const entries: [string, string][] =
      cell.column.meaning === "label"
        ? [[labelKeyOf(cell.column), cell.text]]
        : pairs.map((pair) => [pair.replace(/=.*/, ""), pair.replace(/^[^=]*=?/, "")]);
    this.valid(cell, labels, Object.fromEntries(entries));
    return entries;
  }

  /** A Metal3 address as it is. A bare one gets the vendor's scheme, and its path where that is always the same. */
  private bmc(cell: Cell): string {
    if (/^(?!https?:)[\w+-]+:\/\//i.test(cell.text)) return this.valid(cell, bmcAddress, cell.text);
    const host = isIP(cell.text) === 6 ? `[${cell.text}]` : cell.text;
    const [, scheme = "https", name = "", port = "", path = ""] =
      /^(?:(https?):\/\/)?(\[[\da-f:]+\]|[\w.-]+)(:\d+)?(\/.*)?$/i.exec(host) ?? [];
    const origin = `${scheme}://${name}${port}`;
    if (!name || !URL.canParse(origin) || (/^[\d.]+$/.test(name) && !isIP(name))) {
      this.refuse(cell, "is not a BMC's address");
      return "";
    }
    const manufacturer = [this.text("manufacturer"), this.text("model")].join(" ").trim() || cell.column.heading;
    const usual = isDell(manufacturer)
      ? "System.Embedded.1"
      : /\b(hpe?|proliant|ilo|lenovo|xcc|supermicro)\b/i.test(manufacturer)
        ? "1"
        : undefined;
    const systemPath = /^\/redfish\/v1\/Systems\/./.test(path) ? path : usual ? `/redfish/v1/Systems/${usual}` : "";
    return this.valid(cell, bmcAddress, metal3Address({ origin, systemPath, manufacturer, virtualMedia: true }));
  }
}

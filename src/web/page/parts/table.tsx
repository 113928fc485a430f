import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { setQuery, useLocation } from "../location.ts";

interface TableProps<T> {
  readonly label: string;
  readonly rows: readonly T[];
  /** By heading. One that is `false` is left out. */
  readonly columns: Readonly<Record<string, false | ((row: T) => ComponentChildren)>>;
  /** Lets a row keep its element, and so the focus, when the order changes. */
  readonly keyOf?: (row: T) => string;
  /** Where there is no room for columns, each cell but the first shows its heading. These need none. */
  readonly plain?: readonly string[];
  /** These need none either, and take a line of their own. */
  readonly wide?: readonly string[];
  readonly pageSize?: number;
  /** For a view's main table, whose page is kept in the URL. */
  readonly inUrl?: boolean;
}

/** Draws a page of rows at a time, so that its cost does not grow with the fleet. */
export function Table<T>(props: TableProps<T>): VNode {
  const { label, rows, columns, keyOf, plain = [], wide = [], pageSize = 50, inUrl } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const { query } = useLocation();
  const [ownPage, setOwnPage] = useState(1);
  const last = Math.ceil(rows.length / pageSize);
  const page = Math.max(1, Math.min(last, inUrl ? Math.floor(Number(query.get("page"))) || 1 : ownPage));
  const turnTo = (next: number): void => {
    if (next < 1 || next > last) return;
    if (inUrl) setQuery({ page: next > 1 ? String(next) : "" });
    else setOwnPage(next);
    if ((scroller.current?.getBoundingClientRect().top ?? 0) >= 0) return;
    scroller.current?.focus({ preventScroll: true });
    scroller.current?.scrollIntoView();
  };
  const classOf = (heading: string): string =>
    wide.includes(heading) ? "wide" : plain.includes(heading) ? "plain" : "";
  const shown = Object.entries(columns).flatMap(([heading, cell]) => (cell ? [{ heading, cell }] : []));
  const first = (page - 1) * pageSize;
  if (rows.length === 0) return <p class="empty">Nothing matches.</p>;
  return (
    <>
      <div
        ref={scroller}
        class="scroller"
        style={{ "--columns": shown.length }}
        role="group"
        aria-label={label}
        tabIndex={0}
      >
        <table aria-label={label}>
          <thead>
            <tr>
              {shown.map(({ heading }) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(first, first + pageSize).map((row) => (
              <tr key={keyOf?.(row)}>
                {shown.map(({ heading, cell }) => {
                  const content = cell(row);
                  return (
                    <td key={heading} class={content ? classOf(heading) : "blank"} data-heading={heading}>
                      {content || "–"}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {last > 1 && (
        <div class="pager">
          <span class="dim">
            {first + 1}–{Math.min(rows.length, first + pageSize)} of {rows.length}
          </span>
          <button type="button" aria-disabled={page === 1} onClick={() => turnTo(page - 1)}>
            Previous
          </button>
          <button type="button" aria-disabled={page === last} onClick={() => turnTo(page + 1)}>
            Next
          </button>
        </div>
      )}
    </>
  );
}

interface FiltersProps {
  readonly search: string;
  /** The choices for each key of the URL. */
  readonly choices: Readonly<Record<string, readonly string[]>>;
}

export function Filters({ search, choices }: FiltersProps): VNode {
  const { query } = useLocation();
  const keys = ["q", ...Object.keys(choices)];
  const input = useRef<HTMLInputElement>(null);
  const clear = (): void => {
    // The button is about to go.
    input.current?.focus();
    setQuery(Object.fromEntries(keys.map((key) => [key, ""])));
  };
  return (
    <div class="filters" role="search">
      <input
        ref={input}
        type="search"
        aria-label={search}
        placeholder={search}
        value={query.get("q") ?? ""}
        onInput={(event) => setQuery({ q: event.currentTarget.value }, { isKeystroke: true })}
      />
      {Object.entries(choices).map(([key, values]) => {
        const chosen = query.get(key) ?? "";
        if (values.length === 0 && !chosen) return undefined;
        return (
          <select
            key={key}
            aria-label={`Filter by ${key}`}
            value={chosen}
            onChange={(event) => setQuery({ [key]: event.currentTarget.value })}
          >
            {[...new Set(["", ...values, chosen])].map((value) => (
              <option key={value} value={value}>
                {value || `Any ${key}`}
              </option>
            ))}
          </select>
        );
      })}
      {keys.some((key) => query.get(key)) && (
        <button type="button" class="link" onClick={clear}>
          Clear filters
        </button>
      )}
    </div>
  );
}

export type StockTemplates = "ai" | "ibi" | "hcp";

/** Which of the SiteConfig operator's own template sets a reference names, if any. */
export function stockTemplates(name: string, level: "cluster" | "node"): StockTemplates | undefined {
  return (["ai", "ibi", "hcp"] as const).find((set) => name === `${set}-${level}-templates-v1`);
}

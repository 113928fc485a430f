export type Style = "red" | "yellow" | "green" | "blue" | "cyan" | "magenta" | "dim" | "bold";

/** Styles text for a terminal, or returns it as it is. */
export type Paint = (style: Style, text: string) => string;

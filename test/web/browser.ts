import { chromium } from "playwright-core";
import { findProgram } from "../support/needs.ts";

/** The system's Chromium, kept off the network. */
export function launchBrowser() {
  const args = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"];
  return chromium.launch({
    executablePath: findProgram("chromium"),
    args: [...args, "--disable-background-networking", "--disable-component-update"],
  });
}

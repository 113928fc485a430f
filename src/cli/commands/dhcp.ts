import { count } from "../../base/words.ts";
import { dnsmasqReservations, keaConfig, reservationsOf } from "../../hosts/dhcp.ts";
import { choose, reportMistakes } from "../hosts/choice.ts";
import type { CommandHandler } from "../spec.ts";
import { print, printJson, progress, table } from "../terminal.ts";
import { openFleet } from "../workspace.ts";

export const run: CommandHandler = async (invocation) => {
  const fleet = openFleet(invocation);
  const choice = choose(invocation, fleet);
  reportMistakes(choice, invocation);
  const reservations = reservationsOf(fleet, choice);
  const rows = reservations.map(({ hostname, mac, address, subnet }) => ({ hostname, mac, address, subnet }));
  const sixes = reservations.filter(({ family }) => family === 6).length;
  if (rows.length === 0) progress("no reservations: no host has both a boot MAC and an address");
  if (invocation.format === "kea" && sixes > 0)
    progress(`${count(sixes, "IPv6 address", "IPv6 addresses")} left out: this is for kea-dhcp4`);

  if (invocation.format === "json") printJson({ reservations: rows });
  else if (invocation.format === "kea") printJson(keaConfig(reservations));
  else if (invocation.format === "dnsmasq") print(dnsmasqReservations(reservations));
  else if (rows.length > 0)
    print(
      table(
        ["HOST", "MAC", "ADDRESS", "SUBNET"],
        rows.map((row) => Object.values(row).map((cell) => cell ?? "-")),
      ),
    );
  return choice.mistakes.length > 0 ? 1 : 0;
};

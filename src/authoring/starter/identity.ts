import { randomUUID } from "node:crypto";

export const repositoryIdFile = ".slipway-id";

export function newRepositoryId(): string {
  return `# By this, a hub tells this repository from every other. Commit it, and do not copy it to another.\n${randomUUID()}\n`;
}

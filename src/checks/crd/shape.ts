import { RE2JS } from "re2js";
import { oncePer } from "../../base/remember.ts";

import type { CelRule, Schema } from "./schema.ts";

/** A schema in the form that is quick to ask. Its parts are made when first needed, as an object uses few of them. */
export class Shape {
  /** With every keyword present, because reading one from objects of hundreds of layouts is slow. */
  readonly schema: Schema;
  /** Null where the schema's is no RE2. */
  readonly pattern: RE2JS | null | undefined;
  readonly rules: readonly CelRule[];
  readonly isResource: boolean;
  /** It takes fields that it does not name. */
  readonly isOpen: boolean;
  private readonly properties = new Map<string, Shape>();
  private madeItems?: Shape;
  private madeValues?: Shape;

  constructor(given: Schema) {
    this.schema = { ...noKeywords, ...given };
    this.pattern = given.pattern ? compilePattern(given.pattern) : undefined;
    this.rules = given["x-kubernetes-validations"] ?? [];
    this.isResource = given["x-kubernetes-embedded-resource"] === true;
    this.isOpen = given["x-kubernetes-preserve-unknown-fields"] === true || given.additionalProperties === true;
  }

  get items(): Shape | undefined {
    return (this.madeItems ??= this.schema.items && new Shape(this.schema.items));
  }

  property(key: string): Shape | undefined {
    const { properties } = this.schema;
    const known = properties && this.properties.get(key);
    if (known || !properties || !Object.hasOwn(properties, key)) return known;
    const shape = new Shape(properties[key] ?? {});
    this.properties.set(key, shape);
    return shape;
  }

  /** That of a named property, or else of a map's values. */
  field(key: string): Shape | undefined {
    const { additionalProperties: values } = this.schema;
    return this.property(key) ?? (typeof values === "object" ? (this.madeValues ??= new Shape(values)) : undefined);
  }
}

export const shapeOf = oncePer((schema: Schema) => new Shape(schema));

const keywords = `type format default nullable enum pattern minLength maxLength minimum maximum exclusiveMinimum
  exclusiveMaximum multipleOf items minItems maxItems properties additionalProperties required minProperties maxProperties
  allOf anyOf oneOf not x-kubernetes-int-or-string x-kubernetes-preserve-unknown-fields x-kubernetes-embedded-resource
  x-kubernetes-list-type x-kubernetes-list-map-keys x-kubernetes-validations`;

const noKeywords: Schema = Object.fromEntries(keywords.split(/\s+/).map((keyword) => [keyword, undefined]));

function compilePattern(pattern: string): RE2JS | null {
  try {
    return RE2JS.compile(pattern);
  } catch {
    return null;
  }
}

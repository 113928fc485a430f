// The subroutines of our templates: in Go's template language, what src/chain does in TypeScript.
//
// A Go template returns nothing, so each routine takes a map and answers by changing a map inside it. Every stage
// carries its own copy of those that it uses, so their names are short:
//   s  the stage's state: the owner, `beside` (a root is ours), `gated`, `waits`, `lacks` (later steps must
//      wait for what this one makes) and `out` (it has printed an entry)
//   w  what is wanted      l  what is live      f  the recorded tree of fields      r  the answer
import { serverKinds } from "../../chain/known-servers.ts";
import {
  fieldsAnnotation,
  hashAnnotation,
  hubAnnotation,
  ownerKindLabel,
  ownerLabel,
  policyStackAnnotation,
} from "../../chain/marks.ts";
import { backedUp, backupLabel } from "../../kube/velero.ts";

const sources = {
  // matchesPartial: sets r.no unless l matches w.
  match: `
    {{if kindIs "map" .w}}
      {{if kindIs "map" .l}}
        {{range $k, $v := .w}}{{template "match" dict "r" $.r "w" $v "l" (index $.l $k)}}{{end}}
      {{else}}{{$_ := set .r "no" 1}}{{end}}
    {{else if and (kindIs "slice" .w) (kindIs "slice" .l)}}
      {{range .w}}
        {{$r := dict}}{{template "pick" dict "r" $r "w" . "l" $.l}}
        {{if not $r}}{{$_ := set $.r "no" 1}}{{end}}
      {{end}}
    {{else if ne (toJson .w) (toJson .l)}}{{$_ := set .r "no" 1}}{{end}}`,

  // r.all: the items of l that match w. Unset when there are none.
  pick: `
    {{range .l}}
      {{$r := dict}}{{template "match" dict "r" $r "w" $.w "l" .}}
      {{if not $r}}{{$_ := set $.r "all" (append (or $.r.all list) .)}}{{end}}
    {{end}}`,

  // r: the items of l, each under the value of the first key in k, under those of the first two with "_" between
  // them, and so on. The first of several is kept.
  by: `
    {{range $o := .l}}{{if kindIs "map" .}}{{$k := list}}
      {{range $.k}}{{$k = append $k (get $o . | print | replace "_" " ")}}
        {{$n := join "_" $k}}{{$_ := set $.r $n (or (get $.r $n) $o)}}
      {{end}}
    {{end}}{{end}}`,

  // r: the feedback about the first of a ManifestWork's manifests l that matches w. A text is under its name, and any
  // other value under its name, "_" and its type.
  feedback: `
    {{$r := dict}}{{template "pick" dict "r" $r "w" .w "l" .l}}
    {{range $o := (first (or $r.all list)).statusFeedback.values}}
      {{range $t, $v := .fieldValue}}{{$_ := set $.r (print $o.name "_" $t | trimSuffix "_string") $v}}{{end}}
    {{end}}`,

  // r.all: the objects of l, newest first.
  sort: `
    {{$by := dict}}
    {{range .l}}{{$m := .metadata}}
      {{$age := sub 9999999999 (unixEpoch (toDate "2006-01-02T15:04:05Z07:00" $m.creationTimestamp))}}
      {{$_ := set $by (print $age " " $m.namespace "/" $m.name) .}}
    {{end}}
    {{range $by}}{{$_ := set $.r "all" (append (or $.r.all list) .)}}{{end}}`,

  // r.say: the text at the query q in the first object of l that has any, after that object's name.
  cause: `
    {{range $o := .l}}{{$v := .}}
      {{range $.q}}{{if $v}}
        {{if kindIs "map" .}}{{$r := dict}}{{template "pick" dict "r" $r "w" . "l" $v}}{{$v = first (or $r.all list)}}
        {{else}}{{$v = index $v (ternary . (int .) (kindIs "string" .))}}{{end}}
      {{end}}{{end}}
      {{if and $v (not $.r)}}{{$_ := set $.r "say" (print .kind " " .metadata.name ": " $v)}}{{end}}
    {{end}}`,

  // isSatisfied: r.at is a path where l falls short of w. With x, lists must also be equally long, and sizes
  // in another unit, as an operator may have rewritten them, are left to the API server.
  has: `
    {{$w := .w}}{{$l := .l}}
    {{if kindIs "map" $w}}
      {{range $k, $v := $w}}
        {{template "has" dict "r" $.r "x" $.x "p" (print $.p "." $k) "w" $v "l" (index (ternary $l dict (kindIs "map" $l)) $k)}}
      {{end}}
    {{else if and (kindIs "slice" $w) (kindIs "slice" $l)}}
      {{$n := 0}}
      {{range $l}}{{if lt $n (len $w)}}
        {{$r := dict}}{{template "has" dict "r" $r "x" $.x "w" (index $w $n) "l" .}}
        {{if not $r}}{{$n = add1 $n}}{{end}}
      {{end}}{{end}}
      {{if or (lt $n (len $w)) (and .x (lt $n (len $l)))}}{{$_ := set .r "at" .p}}{{end}}
    {{else if and .x (regexMatch "^[0-9.]+[KMGT]i?$" (toString $l)) (ne (trimAll "0123456789." (toString $l)) (trimAll "0123456789." (toString $w)))}}
    {{else if not (has (toJson $w) (ternary (list "null" "[]" "false" "0" "\\"\\"") (list "null" (toJson $l)) (eq $l nil)))}}
      {{$_ := set .r "at" .p}}
    {{end}}`,

  // fieldTree.
  tree: `
    {{range $k, $v := .w}}
      {{$t := 0}}
      {{if kindIs "map" $v}}{{$t = dict}}{{template "tree" dict "r" $t "w" $v}}{{end}}
      {{$_ := set $.r $k $t}}
    {{end}}`,

  // droppedPaths: takes out of l what f records and w no longer has, and then sets r.replace.
  drop: `
    {{range $k, $f := .f}}{{if hasKey $.l $k}}
      {{$w := index $.w $k}}{{$l := index $.l $k}}
      {{$maps := and (kindIs "map" $f) (kindIs "map" $l)}}
      {{if $maps}}{{template "drop" dict "r" $.r "f" $f "l" $l "w" (ternary $w dict (kindIs "map" $w))}}{{end}}
      {{if and (eq $w nil) (not (and $maps $l))}}{{$_ := unset $.l $k}}{{$_ := set $.r "replace" 1}}{{end}}
    {{end}}{{end}}`,

  // Lays w on l. Sets r.replace where musthave would keep something: it only ever adds to a list.
  merge: `
    {{range $k, $w := .w}}
      {{$l := index $.l $k}}
      {{if and (kindIs "map" $w) (kindIs "map" $l)}}{{template "merge" dict "r" $.r "w" $w "l" $l}}
      {{else}}
        {{if and $l (has (kindOf $l) (list "map" "slice")) (ne (toJson $w) (toJson $l))}}{{$_ := set $.r "replace" 1}}{{end}}
        {{$_ := set $.l $k $w}}
      {{end}}
    {{end}}`,

  // markingOf: notes in the metadata of each object in l its standing (is), whether we may write it (ours), and why not.
  stand: `
    {{range $o := compact .l}}
      {{$m := .metadata}}{{$l := or $m.labels dict}}{{$a := or $m.annotations dict}}
      {{$owner := print (get $l "${ownerKindLabel}") " " (get $l "${ownerLabel}")}}
      {{$marked := and (eq $owner (trim $owner)) (hasKey $a "${hubAnnotation}")}}
      {{$hub := or (and $marked (get $a "${hubAnnotation}")) (get $a "${policyStackAnnotation}")}}
      {{$is := ternary "marked" (ternary "unmarked" "inherited" (not $hub)) $marked}}
      {{$why := "exists and Slipway did not create it"}}
      {{if and $hub $.s.hub (ne $hub $.s.hub)}}{{$is = ""}}{{$why = print "was built for hub " $hub}}{{end}}
      {{if and $marked (ne $owner (print $.s.kind " " $.s.name))}}{{$is = ""}}{{$why = print "belongs to " $owner}}{{end}}
      {{$id := print .kind " " (join "/" (compact (list $m.namespace $m.name)))}}
      {{$_ := set $m "slipway" (dict "is" $is "id" $id "ours" (and $is (or $.s.beside (ne $is "unmarked"))) "why" (print $id " " $why ", so it is left untouched"))}}
    {{end}}`,

  // Sets s.beside, s.inherited and s.dying from the roots in l, and s.foreign if there are some and none is ours.
  roots: `
    {{template "stand" .}}
    {{range $o := compact .l}}{{with .metadata.slipway}}
      {{if and .ours $o.metadata.deletionTimestamp}}{{$_ := set $.s "dying" .id}}{{end}}
      {{if .ours}}{{$_ := set $.s "beside" 1}}{{else}}{{$_ := set $.s "foreign" .why}}{{end}}
      {{if eq .is "inherited"}}{{$_ := set $.s "inherited" 1}}{{end}}
    {{end}}{{end}}`,

  // Fails unless each object in l is ours, missing, or on its way out.
  own: `
    {{template "stand" .}}
    {{range compact .l}}{{with .metadata}}{{if not (or .slipway.ours .deletionTimestamp)}}{{fail .slipway.why}}{{end}}{{end}}{{end}}`,

  // createOnlyChanges: fails if w changes what a rule in c fixes in l, if l is ours and stays. With the defaults
  // filled in, all that is live must be kept, and all that is wanted must be live. A rule with `drops` asks only the former.
  fixed: `
    {{$m := .l.metadata}}
    {{if and $m.slipway.ours (not $m.deletionTimestamp)}}{{range $c := .c}}{{range $p := .paths}}{{with $c}}
      {{$w := deepCopy $.w}}{{$l := deepCopy $.l}}{{$f := fromJson (get (or $m.annotations dict) "${fieldsAnnotation}")}}
      {{range or .keys (splitList "." $p)}}{{$w = index (or $w dict) .}}{{$l = index (or $l dict) .}}{{$f = index (or $f dict) .}}{{end}}
      {{if and .json $w}}{{$w = fromJson $w}}{{$l = or (fromJson (toString $l)) (and $l dict) $l}}{{end}}
      {{$pairs := list (list $w $l)}}
      {{if and .key $w}}{{$pairs = list}}
        {{range $item := $w}}{{range $l}}
          {{if eq (get . $c.key) (get $item $c.key)}}{{$pairs = append $pairs (list $item .)}}{{end}}
        {{end}}{{end}}
      {{else if and .addable (eq $l nil)}}{{$pairs = list}}{{end}}
      {{range $pair := $pairs}}
        {{range $path := $c.except}}{{range $v := $pair}}
          {{range initial $path}}{{$v = index (or $v dict) .}}{{end}}
          {{if $v}}{{$_ := unset $v (last $path)}}{{end}}
        {{end}}{{end}}
        {{$r := dict}}{{$kept := deepCopy (dict "v" (last .))}}{{$was := ternary dict (dict "v" $f) (eq $f nil)}}
        {{if or $c.json $c.key}}{{template "tree" dict "r" $was "w" $kept}}{{end}}
        {{template "drop" dict "r" dict "w" (dict "v" (first .)) "l" $kept "f" $was}}
        {{range $x, $sides := list (list (last .) $kept.v) .}}
          {{$filled := deepCopy (dict "v" $c.defaults)}}
          {{if ne (last .) nil}}{{template "merge" dict "r" dict "l" $filled "w" (dict "v" (last .))}}{{end}}
          {{if not (and $c.drops $x)}}{{template "has" dict "r" $r "p" $p "x" $x "w" (first .) "l" $filled.v}}{{end}}
        {{end}}
        {{if $r}}
          {{fail (print $m.slipway.id ": " $r.at " cannot change, because " (or $.why "it is fixed at creation") "; " (or $c.hint $.hint "restore it, or destroy the cluster and build it again"))}}
        {{end}}
      {{end}}
    {{end}}{{end}}{{end}}{{end}}`,

  // Fails unless the Secret l, whose name is n, has the key k. ACM's own fromSecret would take it for empty.
  need: `
    {{if not .l}}{{fail (print "Secret " .n " is not on the hub; create it")}}{{end}}
    {{if not (get (or .l.data dict) .k)}}
      {{fail (print "Secret " .n " on the hub has no key " (quote .k) ", or it is empty; add it")}}
    {{end}}`,

  // Prints the entry of the compliance type t for the object that `lookup` knows by the four texts in o.
  //
  // The output is read as YAML, which refuses some characters that JSON allows. Quoting it once more escapes them.
  emit: `
    {{$_ := set .s "out" 1}}{{$entry := toJson (dict "complianceType" .t "objectDefinition" .o)}}
    {{"\\n"}}- {{regexReplaceAll \`\\\\([\\\\"])\` (printf "%+q" $entry | trimAll \`"\`) "$1"}}{{"\\n"}}`,

  // Prints the entry that lays w on the live object l, less what f records and w no longer has.
  // mustonlyhave would undo what an operator writes in the same instant, so it is used only where musthave cannot serve.
  // The resourceVersion is ignored by an update, and makes a create fail.
  write: `
    {{$r := dict}}{{$all := deepCopy .l}}{{$m := .l.metadata}}
    {{template "drop" dict "r" $r "w" .w "l" $all "f" .f}}{{template "merge" dict "r" $r "w" .w "l" $all}}
    {{$o := ternary .w (omit $all "status") (not $r)}}
    {{$meta := dict "labels" (or $o.metadata.labels dict) "annotations" (or $o.metadata.annotations dict)}}
    {{$_ := set $o "metadata" (merge $meta (pick $m "name" "namespace" "resourceVersion"))}}
    {{template "emit" dict "s" .s "t" (ternary "musthave" "mustonlyhave" (not $r)) "o" (merge $o (pick .l "apiVersion" "kind"))}}`,

  // ensureObject, for the object o. `as` is its ownership, unless that is `own`. z is the tree of cleared fields, and b the marks for a backup, to
  // which a label that an operator has given is as good as ours.
  put: `
    {{$s := .s}}{{$w := deepCopy .w}}{{$l := .l}}{{$m := $l.metadata}}
    {{$labels := dict "${ownerLabel}" (or .heir $s.name) "${ownerKindLabel}" $s.kind}}
    {{$notes := dict "${hubAnnotation}" (or $s.hub (and $l (get (or $m.annotations dict) "${hubAnnotation}")) "")}}
    {{if not .once}}
      {{$f := dict}}{{template "tree" dict "r" $f "w" $w}}
      {{$_ := set $notes "${hashAnnotation}" (trunc 20 (sha256sum (toRawJson $w)))}}
      {{$_ := set $notes "${fieldsAnnotation}" (toRawJson $f)}}
    {{else if $l}}{{$w = dict}}{{end}}
    {{if ne .as "share"}}
      {{template "merge" dict "r" dict "l" $w "w" (dict "metadata" (dict "labels" $labels "annotations" $notes))}}
      {{with .b}}{{$k := "${backupLabel}"}}
        {{if not (and (eq (get (or .labels dict) $k) "${backedUp[backupLabel]}") (get (or $m.labels dict) $k))}}
          {{template "merge" dict "r" dict "l" $w.metadata "w" .}}
        {{end}}
      {{end}}
    {{end}}
    {{template "stand" dict "s" $s "l" (list $l)}}{{$it := $m.slipway}}{{$r := dict}}
    {{if or (not $l) (and (not .as) (ne $it.is "marked"))}}{{$_ := set $s "lacks" 1}}{{end}}
    {{if not $l}}
      {{$name := dict "name" (index .o 3)}}{{with index .o 2}}{{$_ := set $name "namespace" .}}{{end}}
      {{template "merge" dict "r" dict "l" $w "w" (dict "apiVersion" (first .o) "kind" (index .o 1) "metadata" $name)}}
      {{if not $s.gated}}{{template "emit" dict "s" $s "t" "musthave" "o" $w}}{{end}}
    {{else if $m.deletionTimestamp}}{{$_ := set $s "gated" 1}}{{$_ := set $s "waits" (print $it.id " to finish being deleted")}}
    {{else if or (eq .as "share") (and (eq .as "claim") (ne $it.is "marked"))}}
    {{else if not $it.ours}}{{fail $it.why}}
    {{else}}
      {{template "has" dict "r" $r "w" $w "l" $l}}
      {{if or $r .z}}
        {{$f := or (and (not .once) (fromJson (get (or $m.annotations dict) "${fieldsAnnotation}"))) dict}}
        {{template "merge" dict "r" dict "l" $f "w" .z}}
        {{template "write" dict "s" $s "w" $w "l" $l "f" $f}}
      {{end}}
    {{end}}`,

  // As put, for a user's own manifest. One that someone else holds is no conflict while it is as given.
  extra: `
    {{template "stand" dict "s" .s "l" (list .l)}}{{$m := .l.metadata}}{{$it := $m.slipway}}
    {{if and .l (not $m.deletionTimestamp) (or (not $it.ours) (and (eq $it.is "unmarked") (not .s.inherited)))}}
      {{$r := dict}}{{template "has" dict "r" $r "w" .w "l" .l}}{{if $r}}{{fail $it.why}}{{end}}
    {{else}}{{template "put" .}}{{end}}`,

  // touchObject, and with an empty w releaseObject. k is the touch mark.
  touch: `
    {{$m := .l.metadata}}{{$by := get (or $m.labels dict) .k}}
    {{if and $by (ne $by .s.name)}}{{fail (print .l.kind " " $m.name " is in use by " .s.kind " " $by "; release it there first")}}{{end}}
    {{$w := deepCopy .w}}{{$t := dict}}{{template "tree" dict "r" $t "w" $w}}
    {{$f := pick (or (fromJson (get (or $m.annotations dict) .k)) dict) "metadata"}}
    {{$marks := dict "metadata" (dict "labels" (dict .k .s.name) "annotations" (dict .k (toRawJson $t)))}}
    {{$r := dict}}
    {{if or .z (regexMatch ":0[,}]" (toJson $t))}}
      {{if not $by}}{{$_ := set .s "lacks" 1}}{{end}}
      {{template "merge" dict "r" dict "l" $w "w" $marks}}{{template "merge" dict "r" dict "l" $f "w" .z}}
      {{template "match" dict "r" $r "w" $w.metadata "l" $m}}{{template "has" dict "r" $r "w" $w "l" .l}}
    {{else if $by}}
      {{$w = dict}}{{$r = 1}}{{template "merge" dict "r" dict "l" $f "w" $marks}}
    {{end}}
    {{if or $r .z}}{{template "write" dict "s" .s "w" $w "l" .l "f" $f}}{{end}}`,

  // oursAmong: adds to r.all the objects in l that are ours to delete. Unless they were named, they need our mark.
  doomed: `
    {{template "stand" .}}
    {{range compact .l}}{{$it := .metadata.slipway}}
      {{if or (eq $it.is "marked") (and $.named $it.ours)}}{{$_ := set $.r "all" (append (or $.r.all list) .)}}{{end}}
    {{end}}`,

  // knownAs, if a holds: r.as names a server with the MAC m or the BMC b, and is not among x.
  known: `
    {{if .a}}{{range list ${serverKinds.map(({ apiVersion, kind }) => `"${apiVersion}/${kind}"`).join(" ")}}}{{$k := splitList "/" .}}
      {{if lookup "apiregistration.k8s.io/v1" "APIService" "" (print (index $k 1) "." (first $k))}}
        {{range $o := (lookup (print (first $k) "/" (index $k 1)) (last $k) "" "").items}}
          {{range or .spec.nodes (list (or .spec dict))}}
            {{$as := print (last $k) " " $o.metadata.namespace "/" $o.metadata.name}}
            {{if .hostName}}{{$as = print "node " .hostName " of " $as}}{{end}}
            {{if eq (last $k) "Agent"}}{{$as = and .clusterDeploymentName.name (print "a node of cluster " .clusterDeploymentName.name)}}{{end}}
            {{$macs := lower (toJson (list .bootMACAddress .nodeNetwork.interfaces $o.status.hardware.nics $o.status.inventory.interfaces))}}
            {{$bmc := lower (trim (or .bmcAddress .bmc.address ""))}}
            {{if and $as (not $.r) (not (has $as $.x))}}
              {{if or (and $.m (regexMatch (print "\\"" $.m "\\"") $macs)) (and $.b (regexMatch (print "^([^/]+://|ipmi:)?([^/@]*@)?" $.b "/*([?].*)?$") $bmc))}}
                {{$_ := set $.r "as" $as}}
              {{end}}
            {{end}}
          {{end}}
        {{end}}
      {{end}}
    {{end}}{{end}}`,

  // listedIn: r.all holds the objects that the ConfigMap l lists.
  listed: `
    {{$l := .l}}
    {{range $l.data}}{{$o := fromJson .}}
      {{if and (kindIs "map" $o) $o.apiVersion $o.kind $o.name}}
        {{$api := splitList "/" $o.apiVersion}}
        {{if or (not (rest $api)) (lookup "apiregistration.k8s.io/v1" "APIService" "" (print (last $api) "." (first $api)))}}
          {{$_ := set $.r "all" (append (or $.r.all list) (lookup $o.apiVersion $o.kind (or $o.namespace "") $o.name))}}
        {{end}}
      {{end}}
    {{end}}`,
};

export type Routine = keyof typeof sources;

interface Definition {
  readonly definition: string;
  readonly needs: readonly Routine[];
}

function define(name: string, source: string): Definition {
  const needs = [...source.matchAll(/\{\{template "(\w+)"/g)].map(([, needed]) => needed as Routine);
  // Spelt as the rest of a template is, to be short in JSON. A variable with a long name gets a capital letter.
  const variables = [...new Set(source.match(/\$[a-z]\w+/g))];
  const definition = `{{define "${name}"}}${source}{{end}}`
    .replace(/\n\s*/g, "")
    .replace(/\$[a-z]\w+/g, (variable) => `$${String.fromCharCode(65 + variables.indexOf(variable))}`)
    .replaceAll(" := ", ":=")
    .replaceAll(" = ", " =")
    .replaceAll(" | ", "|")
    .replaceAll(", $", ",$")
    .replace(/`[^`]*`|"(?:[^"\\]|\\.)*"/g, (text) => text.replace(/^"([^\\]*)"$/, "`$1`"));
  return { definition, needs };
}

export const routines = Object.fromEntries(
  Object.entries(sources).map(([name, source]) => [name, define(name, source)]),
) as Readonly<Record<Routine, Definition>>;

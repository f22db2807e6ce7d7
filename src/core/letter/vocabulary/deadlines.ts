import { stems, words } from './notation';

/** Words that are a hint wherever they stand, in compounds and inflections too. */
export const DEADLINE_WORDS = stems`
  fr[il1]st | \bb[il1]nnen\b | ~spätestens | ~zustellung | ~zugestellt | ~zuzustellen | \bpzu\b
  ~mahnung | \b(?:an|ab)?(?:ge|zu)?mahnen?\b | gemahnt | \bmahn[a-z]{4,} | ~kündigung | \b(?:ge)?kündig(?:e|en|t|te[mnrs]?)\b
  ~bescheid | urte[il1]l | ~beschluss | beschlüsse | klage | ~einstweilig
  ladung | \b(?:vor|um)?geladen\b | term[il1]n | ~verfügung | ~rechtsbehelf | ~rechtsmittel
  ~empfangsbekenntnis | \be?eb\b | ~einspruch | einsprüche | ~widerspruch | widersprüche
  schriftsatz(?:nachlass|recht) | ~nachgelassen | ~strafbefehl | ~verjährung | verjähr[et] | ~pfändung | ~anhörung | ~hauptverhandlung | ~güteverhandlung | mündlichen? verhandlung
  \bdeadlines? | \btime.limit | \b(?:no|not) later than | \bat the latest | \bhearing\b(?! from) | \bsummons | \bsubpoena | \bjudge?ment\b
  \bnotice (?:of|to) (?:termination|terminate|quit|appeal|default) | \bfinal (?:notice|reminder|demand) | \binjunction | \bcourt order
  \bletter (?:before|of) (?:action|claim) | \bclaim form | \bstatute of limitations | \blimitation period | \bservice of process | \boverdue | \blawsuit
`;

/** A keyword inside one of these is none. */
export const LOOK_ALIKES = stems`
  (?:lang|kurz|mittel|länger)fr[il1]stig | \bunbefristet | \bfrist(?:en|et|ete) (?:ein|sein|ihr) dasein
  klagenfurt | \bbeklage | \bwehklage | \bkläger | \bbeklagt | (?:frau|herrn?|familie|eheleute) klage\b | \bkeine klagen | [a-z]*(?:rück|park|druck|deck|stück|lack|eck)lage
  bescheiden(?:e[mnrs]?|heit)\b | bescheini? | \bbescheid (?:zu )?(?:geb|gib|gegeben|sag|gesagt|wiss|weiß)
  \b(?:geben|gebe|gib|gibt|sagen|sage|sagt|sag|wissen|weiß) (?:(?!den |dem |einen |im |der )[a-z]+ ){0,5}bescheid\b(?! vom)
  [a-z]*(?:an|ver|er)kündigung | \bkündig(?:e|en|t|te) [^.]{0,80}\ban[.,]
  beurteil | vorurteil | \burteilsvermögen | ermahnung | \bmahnmal | \bmahnwache | \bmahn(?:abteilung|wesen)
  (?:ein|be|ent|auf|zu|über|ver|an|wagen|akku)ladung | ladungs(?:fähig|sicherung) | terminal | terminolog | terminat | determin | terminus
  (?:zur|zu ihrer|zu unserer) (?:[a-z]+ )?~verfügung | verfügungs(?:berechtig|rahmen|befug) | (?:patienten|betreuungs)verfügung
  abschluss | verfolgung
`;

/** Small print that speaks of objections and appointments without being about this letter. */
export const SMALL_PRINT = stems`
  datenschutz | dsgvo | ds-gvo | personenbezogene | newsletter | werbezweck | werbewiderspruch | \bwerbung\b
  (?:sprech|öffnungs|besuchs|service|büro)(?:zeit|stunde) | termine? (?:nur |auch |gerne? )?nach (?:[a-z]+ )?(?:vereinbarung|absprache) | terminvereinbarung
  (?:nacht|frist(?:en)?)briefkasten
`;

const NUMBER = words`
  \d{1,3} | eine?[mnrs]? | zwei(?:er)? | drei(?:er)? | vier | fünf | sechs | sieben | acht | neun | zehn | elf | zwölf | vierzehn | zwanzig | dreißig
  one | two | three | four | five | six | seven | eight | ten | fourteen | twenty(?:.one|.eight)? | thirty | sixty
`;

export const PERIOD = words`
  ${NUMBER}\)? (?:\(\d+\) )?(?:weitere[nr]? |vollen? )?(?:(?:werk|arbeits|kalender|bank(?:arbeits)?)?tag(?:e[ns]?)? | wochen? | monat(?:e[ns]?|s)? | stunden)
  ${NUMBER}\)? (?:\(\d+\) )?(?:working |business |calendar |clear )?(?:days? | weeks? | months? | hours)
  (?:\d+-?|ein|zwei|drei|vier|sechs|zehn|vierzehn)(?:tägig|wöchig|monatig)e?[mnrs]?
`;

const MONTH = stems`(?:jan|feb|mär|apr|mai|jun|jul|aug|sep|okt|nov|dez)[a-z]*`;
const LOOSE_DAY = stems`
  (?:monats|jahres|quartals|wochen)ende | end of (?:the |this |next )?[a-z]+
  (?:ende|mitte|anfang) (?:des |der |dieser |dieses |nächster |kommender )?(?:woche|monats|jahres|${MONTH})
  (?:mon|diens|donners|frei)tag | mittwoch | (?:mon|tues|wednes|thurs|fri)day
  \d{1,2}\. (?:\d{1,2}\.(?! \d) | ${MONTH}(?![a-z]|\.? \d) | des monats | d\. m\.)
`;

/** An end that is named without a whole date. */
export const LOOSE_DATE = words`
  \d{1,2}\. (?:\d{1,2}\. | ${MONTH}\.?)(?=,? (?:um |ab )?\d{1,2}(?:[:.]\d\d)? uhr)
  (?<!(?:tags?|woch|day|\bmo\.?|\d\.) )(?:bis|by|before|until) (?:zum |zu |zur |spätestens |the )?(?:(?:kommende|nächste|diese)[mnr]? |next |this )?${LOOSE_DAY}
`;

/** Before a period, these make it a time limit. */
export const WITHIN = words`~innerhalb | within | in den nächsten | im laufe der nächsten | nach ablauf | vor ablauf`;

/** Directly before a date, these make it an end. */
export const UNTIL = words`
  (?:bis | by | until | before | vor dem | ablauf des | fällig | zahlbar | due)(?: (?:zum|zu|am|on|einschließlich|einschl\.|ablauf|des|den|dem|[a-z]+tag|mittwoch|[a-z]+day),?)*:? $
`;

/** Directly before a date, these make it the name of a paper, a birthday or a start. */
export const LOOKING_BACK = words`(?:vom | v\. | seit(?: dem)? | geb\.?(?: am)? | geboren(?: am)? | dated | of | since | stand | datum):? $`;

/** A stretch of time, as in a sick note or a bill. */
export const RANGE = stems`(?:\d\. \d{1,2}\.(?: \d{2,4})? | \bvom \d{1,2}\.(?: [a-z]+(?: \d{4})?)? | \d{4}) (?:bis|until)(?: zum| einschließlich)? $`;

/** A sentence with one of these demands, offers, reserves or appoints something. */
export const DEMAND = stems`
  \bbitte | gebeten | \berbitt | \bersuch | forder | \berwart | \bentgegen\b | aufgegeben | \bauferleg | \bverlang | \bbenötig | \bbrauche
  \bmuss\b | \bmüssen | \bmöge | \bsoll(?:en|te|ten)?\b | \b(?:ist|sind|hat|haben)\b.*\b(?:zu [a-z]+en|[a-z]{2,}zu[a-z]{3,}en)\b
  gelegenheit | stellung(?:nahme| zu nehmen| nehmen) | \bäußer | \berwider | \brückäußer | \brückmeld | \bantwort | \bmitteil | \bvorleg | \bvorlage\b | \bnachreich | \beinreich
  \bzahl(?:en|bar|ung) | überweis | \bfällig | \bausgleich | \bbegleich | \beingeh | \beingang | \bzurück(?:zu)?(?:send|geb|reich|erbeten) | \brückgabe | einsicht
  angebot | \bbiete | \bannahme | \bannehm | \bangenommen | \bgebunden | \bgültig | \bgilt\b | \bverbindlich | \bvorschlag | \bschlagen? | reservier | vorbehalt | \bbehalten?\b | widerruf | \bverzicht
  \bvorgemerkt | \bnotiert | \banberaum | \bbestimmt\b | \bangesetzt | \bverlegt | \bverlänger | \bstatt\b | \bstattfind | \berschein | \bvereinbart | \bladen?\b | \beinlad | \d uhr\b
  besichtig | beurkund | \buntersuchung | \bverkünd | \bverhandlung | \bräum | \bherausg | \bandernfalls | \bansonsten | \bsonst\b | \bläuft\b | \bendet\b | \berlischt | \bverfällt
  \bplease\b | \brequire | \brequest | \bdemand | \bmust\b | \bexpect | \bunless\b | \bfailing\b | \boffer | \baccept | \bexpire | \blapse | \bvalid\b | \bdue\b | \bpayable | \brespon[ds] | \breply | \breserve | \bscheduled | \blisted\b | \battend
`;

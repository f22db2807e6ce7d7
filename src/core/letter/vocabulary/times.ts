import { stems, words } from './notation';
import { WEEKDAY } from './parts';

const NUMBER = words`
  \d{1,3} | eine?[mnrs]? | zwei(?:er)? | drei(?:er)? | vier | fünf | sechs | sieben | acht | neun | zehn | elf | zwölf | vierzehn | zwanzig | dreißig
  one | two | three | four | five | six | seven | eight | ten | fourteen | twenty(?:.one|.eight)? | thirty | sixty
`;

export const PERIOD = words`
  ${NUMBER}\)? (?:\(\d+\) )?(?:weitere[nr]? |vollen? )?(?:(?:werk|arbeits|kalender|bank(?:arbeits)?)?tag(?:e[ns]?)? | wochen? | monat(?:e[ns]?|s)?)
  (?<=(?:innerhalb|innerhalb von|within) )${NUMBER} (?:stunden|hours)
  ${NUMBER}\)? (?:\(\d+\) )?(?:working |business |calendar |clear )?(?:days? | weeks? | months?)
  (?:\d+-?|ein|zwei|drei|vier|sechs|zehn|vierzehn)(?:tägig|wöchig|monatig)e?[mnrs]?
`;

const MONTH = stems`(?:jan|feb|mär|apr|mai|jun|jul|aug|sep|okt|nov|dez)[a-z]*`;
const LOOSE_DAY = stems`
  (?:monats|jahres|quartals|wochen)ende | end of (?:the |this |next )?[a-z]+
  (?:ende|mitte|anfang) (?:des |der |dieser |dieses |nächster |kommender )?(?:woche|monats|jahres|${MONTH})
  (?:mon|diens|donners|frei)tag | mittwoch | (?:mon|tues|wednes|thurs|fri)day
  \d{1,2}\. (?:des monats | d\. m\.)
`;

/** An end that is named without a whole date. */
export const LOOSE_DATE = words`
  (?<!(?:tags?|woch|day|\bmo\.?|\d\.) )(?:bis|by|before|until) (?:zum |zu |zur |spätestens |the )?(?:(?:kommende|nächste|diese)[mnr]? |next |this )?${LOOSE_DAY}
`;

/** Before a period, these make it a time limit. */
export const WITHIN = words`~innerhalb | within | in den nächsten | im laufe der nächsten | nach ablauf | vor ablauf`;

/** Directly before a period, these put it in the past, or make it a rhythm. */
export const TIME_PAST = words`(?:seit | vor | letzten | vergangenen | alle | last | past | every)(?: (?:etwa|über|rund|fast|gut|knapp|ca\.|mehr als))? $`;

/** Directly before a date, these make it an end. */
export const UNTIL = words`
  (?:bis | by | until | before | vor dem | ablauf des | fällig | zahlbar | due)(?: (?:zum|zu|am|on|einschließlich|einschl\.|ablauf|des|den|dem|[a-z]+tag|mittwoch|[a-z]+day),?)*:? $
`;

/** Directly before a date, these make it the name of a paper, a birthday or a start. */
export const LOOKING_BACK = words`(?:vom | v\. | seit(?: dem)? | geb\.?(?: am)? | geboren(?: am)? | dated | of | since | stand | datum):? $`;

/** Directly before a date, these say that something happens on that day. */
export const ON_THE_DAY = words`(?:am | bis | zum | den | dem | on | by | before | until | the | ${WEEKDAY}),? $`;

/** Directly before a date, these say that something holds from then on. */
export const FROM_THEN_ON = words`(?:ab(?: dem)? | (?<!bis |spätestens )zum | from | as of)(?: ${WEEKDAY},?)?(?: de[mn])? $`;

/** A sentence with one of these only tells what the sender will do. */
export const MERE_NOTICE = stems`
  \bab(?:ge|zu)?buch | \bbuchen\b | lastschrift | \beinzug | \beingezogen | \bgeschlossen | \bgeöffnet | \berscheint\b | liefer | \bwartung | \bumz[iu] | \bziehen?\b | \burlaub | \bfeier | \bjubiläum | \bgutgeschrieben | \bin kraft
`;

/** A stretch of time, as in a sick note or a bill. */
export const RANGE = stems`(?:\d\. \d{1,2}\.(?: \d{2,4})? | \bvom \d{1,2}\.(?: [a-z]+(?: \d{4})?)? | \d{4}) (?:bis|until)(?: zum| einschließlich)? $`;

/** A sentence with one of these demands, offers, reserves or appoints something. */
export const DEMAND = stems`
  \bbitte | gebeten | \berbitt | \bersuch | forder | \berwart | \bentgegen\b | aufgegeben | \bauferleg | \bverlang | \bbenötig | \bbrauche
  \bmuss\b | \bmüssen | \bmöge | \bsoll(?:en|te|ten)?\b | \b(?:ist|sind|hat|haben)\b.*\b(?:zu [a-z]+en|[a-z]{2,}zu[a-z]{3,}en)\b
  \bgelegenheit | \bzeit\b | \bwehren | \breagier | \bwidersprech | \banfecht | \bmelden\b | \bvorlieg | \babgabe | \babzugeben | \bnoch\b | \bnach (?:zugang|erhalt|eingang|bekanntgabe) | stellung(?:nahme| zu nehmen| nehmen) | \bäußer | \berwider | \brückäußer | \brückmeld | \bantwort | \bmitteil | \bvorleg | \bvorlage\b | \bnachreich | \beinreich
  \bzahl(?:en|bar|ung) | überweis | \bfällig | \bausgleich | \bbegleich | \beingeh | \beingang | \bzurück(?:zu)?(?:send|geb|reich|erbeten) | \brückgabe | einsicht
  angebot | \bbiete | \bannahme | \bannehm | \bangenommen | \bgebunden | \bgültig | \bgilt\b | \bverbindlich | \bvorschlag | \bschlagen? | reservier | vorbehalt | \bbehalten?\b | widerruf | \bverzicht
  \bvorgemerkt | \bnotiert | \banberaum | \bbestimmt\b | \bangesetzt | \bverlegt | \bverlänger | \bstatt\b | \bstattfind | \berschein | \bvereinbart | \bladen?\b | \beinlad | \d uhr\b
  besichtig | beurkund | \buntersuchung | \bverkünd | \bverhandlung | \bräum | \bherausg | \bandernfalls | \bansonsten | \bsonst\b | \bläuft\b | \bendet\b | \berlischt | \bverfällt
  \bplease\b | \brequire | \brequest | \bdemand | \bmust\b | \bexpect | \bunless\b | \bfailing\b | \boffer | \baccept | \bexpire | \blapse | \bvalid\b | \bdue\b | \bpayable | \brespon[ds] | \breply | \breserve | \bscheduled | \blisted\b | \battend
`;

import { stems } from './notation';

/** Words that are a hint wherever they stand, in compounds and inflections too. */
export const DEADLINE_WORDS = stems`
  fr[il1]st | \bb[il1]nnen\b | ~spätestens | ~zustellung | ~zugestellt | ~zuzustellen | \bpzu\b
  ~mahnung | \b(?:an|ab)?(?:ge|zu)?mahnen?\b | gemahnt | \bmahn[a-z]{4,} | ~kündigung | \b(?:ge)?kündig(?:e|en|t|te[mnrs]?)\b
  ~bescheid | urte[il1]l | ~beschluss | beschlüsse | klage | ~einstweilig
  ladung | \b(?:vor|um)?geladen\b | term[il1]n | ~verfügung | ~rechtsbehelf | ~rechtsmittel
  ~empfangsbekenntnis | \be?eb\b | ~einspruch | einsprüche | ~widerspruch | widersprüche
  \bberufung(?! auf) | sofortige[nr]? beschwerde | beschwerde (?:[a-z]+ ){0,3}(?:einleg|einzuleg|eingelegt|erheb|erhob) | gelbe[mnr]? (?:brief|umschlag)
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

package report

import (
	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/roll"
)

func init() { languages["he"] = hebrew }

// hebrew speaks of sides in nouns and impersonal forms, because a verb would
// have to agree with a name of unknown gender and number.
func hebrew() *language {
	return &language{
		rightToLeft: true,
		form:        func(n int) int { return min(n, 3) }, // none, one, two, more

		round:             "סיבוב %1 מתוך %2",
		openRound:         "סיבוב %1",
		seed:              "זרע %1",
		dealTitle:         "חלוקת הקלפים",
		resolveTitle:      "סדר וטווח",
		complicationTitle: "סיבוכים",
		oddsTitle:         "הסיכויים",
		endTitle:          "הסוף",

		skills: map[roll.Skill]phrase{roll.Tracking: "מעקב", roll.Navigation: "ניווט", roll.Notice: "אבחנה"},
		reasons: map[roll.Reason]phrase{
			roll.Own:              "%1 אישי",
			roll.Help:             "%1 עזרה",
			roll.OtherSkill:       "%1 מיומנות אחרת",
			resolve.ForConditions: "%1 תנאים",
			resolve.ForLostLead:   "%1 אובדן ההובלה",
			resolve.ForObstacle:   "%1 מכשול",
			resolve.ForRange:      "%1 טווח",
			resolve.ForCover:      "%1 מחסה",
			resolve.ForJoker:      "%1 ג'וקר",
		},
		die:        "ק%1",
		wild:       "קוביית הגורל %1",
		typed:      "(גלגול השחקן) %1",
		critical:   "כשלון קריטי",
		passed:     "(גלגול השחקן): הצלחה",
		failed:     "(גלגול השחקן): כשלון",
		helper:     "עזרה",
		mostHelp:   "%1 עזרה (המרב)",
		cards:      plural{"אין קלף", "קלף אחד", "שני קלפים", "%1 קלפים"},
		redJoker:   "ג'וקר אדום",
		blackJoker: "ג'וקר שחור",

		ranges: map[resolve.Range]phrase{
			resolve.Out:    "מחוץ לטווח",
			resolve.Long:   "טווח ארוך, מחסר %1",
			resolve.Medium: "טווח בינוני, מחסר %1",
			resolve.Short:  `טווח קצר או קפא"פ, ללא מחסר`,
		},
		statuses: map[resolve.Status]phrase{
			resolve.Ambushed:    "נפילה במארב",
			resolve.NoCard:      "אין פעולה, אך האויב יכול לתקוף",
			resolve.Blocked:     "אין פעולה: קו הראייה חסום",
			resolve.Pending:     "תחילה המכשול (%1)",
			resolve.Disaster:    "אין פעולה: אסון (%1)",
			resolve.OutOfRange:  "אין התקפה: %1",
			resolve.NoAdvantage: "אין התקפה: אין יתרון",
			resolve.Ready:       "אפשר לפעול: %1",
		},
		leadLost:        "אין פעולה; ההובלה אבדה, %2 בסיבוב הבא (%1)",
		leadLostAtEnd:   "אין פעולה; ההובלה אבדה (%1)",
		jokerBonus:      "ג'וקר: %1 לגלגולי ההתקפה והנזק בסיבוב הזה.",
		someObstacle:    "מכשול חוסם את הדרך.",
		someDisaster:    "המכשול גובה מחיר, למשל דרגת תשישות.",
		someBlock:       "משהו מסתיר את האויב.",
		toRoll:          "יש לגלגל %1: צריך %2 ומעלה",
		toRollWith:      "יש לגלגל %1 (%3): צריך %2 ומעלה",
		toType:          "%1; את התוצאה מקלידים במקום %2 שאחרי הקלף",
		toTypeBefore:    "%1; את התוצאה, בלי %3, מקלידים במקום %2 שאחרי הקלף",
		cleared:         "%1, הצלחה",
		disaster:        "אסון:",
		advantageRule:   "יתרון: כל צד רשאי לתקוף רק את הצדדים שמתחתיו ברשימה.",
		ambushCancelled: "ג'וקרים בשני צדדים מבטלים את המארב.",
		endings: map[resolve.Ending]ending{
			resolve.Ambush: {"מארב של %1! ההתכתשות מסתיימת ומתחיל קרב רגיל. " +
				"בסיבוב הראשון שלו היתרון והיוזמה בידי %1.", "מארב"},
			resolve.NoDecision: {"הסיבוב האחרון תם ללא הכרעה. נותרו רק האבדות.", "אין הכרעה"},
			resolve.GivesUp:    {"ההתכתשות מסתיימת בכניעה של %1.", "כניעה"},
			resolve.Caught:     {"ההתכתשות מסתיימת בלכידה של %1.", "לכידה"},
			resolve.Retreats:   {"ההתכתשות מסתיימת בנסיגה של %1.", "נסיגה"},
		},

		shooting:         "התקפה",
		melee:            `קפא"פ מול הדיפה %1`,
		needs:            "מספר המטרה %1.",
		needsWith:        "מספר המטרה %1. בכל גלגול: %2.",
		damageIs:         "נזק %1.",
		againstToughness: "נזק %1 מול קשיחות %2.",
		typedDamage:      "%1 (מהשולחן, כולל קוביית ההעלאה אם הייתה)",
		oneTarget:        "מטרה אחת.",
		shakenTargets:    "כל מטרה כבר הלומה.",
		hit:              "פגיעה",
		raise:            "העלאה",
		missed:           "החטאות: %1",
		noHarm:           "אין נזק",
		shaken:           "הלום",
		hits:             plural{"אין פגיעות", "פגיעה אחת", "שתי פגיעות", "%1 פגיעות"},
		raises:           plural{"אין העלאות", "העלאה אחת", "שתי העלאות", "%1 העלאות"},
		wounds:           plural{"אין פציעות", "פציעה אחת", "שתי פציעות", "%1 פציעות"},
		out:              plural{"איש לא יצא מהקרב", "אחד יצא מהקרב", "שניים יצאו מהקרב", "%1 יצאו מהקרב"},
		shakenCount:      plural{"אין הלומים", "אחד הלום", "שניים הלומים", "%1 הלומים"},
		tally:            "בסך הכול: %1, %2.",
		losses:           "אבדות: %1",
		noLosses:         "אין אבדות",
		outOrWounded:     "%1 (דמות ראשית: הלומה, %2)",

		threeOrMore: "3 קלפים ומעלה",
		rangeNames: map[resolve.Range]phrase{
			resolve.Out:    "מחוץ לטווח",
			resolve.Long:   "טווח ארוך",
			resolve.Medium: "טווח בינוני",
			resolve.Short:  "טווח קצר",
		},
		blockOdds:    "קו הראייה חסום",
		obstacleOdds: "מכשול",
		disasterOdds: "אסון",
		attackOdds:   "אפשר לתקוף",
		firstOdds:    "פעולה ראשונה",
		ambushOdds:   "הצבת מארב",
		fromRoundTo:  "סיבובים %1 עד %2",
		attacks:      "התקפות צפויות",
		disasters:    "אסונות צפויים",
		endsByAmbush: "סיום בהצבת מארב",
		unchanged:    "החישוב מניח שהאבדות אינן משנות את הצדדים.",
		openLength:   "מספר הסיבובים פתוח, ולכן אין סיכויים להתכתשות כולה.",

		tableTitle:  "טווח וסיבוכים",
		highestCard: "הקלף הגבוה",
		rangeHead:   "טווח",
		ifClub:      "אם הוא תלתן",
		ranks: map[cards.Rank]phrase{
			cards.Jack: "נסיך", cards.Queen: "מלכה", cards.King: "מלך", cards.Ace: "אס", cards.Joker: "ג'וקר",
		},
		rankSpan:      "%1 עד %2",
		shortOrMelee:  `טווח קצר או קפא"פ`,
		clubBlocks:    "קו הראייה חסום: אין פעולה ואין גלגול",
		clubRoll:      "מכשול: גלגול, וכשלון הוא אסון",
		clubRollAt:    "מכשול: גלגול במחסר %1, וכשלון הוא אסון",
		clubRisksLead: "%1, אובדן ההובלה ומחסר %2 בסיבוב הבא",
		tableNote:     "צד בלי קלף פעולה אינו פועל. ג'וקר נותן %1 להתקפה ולנזק.",
	}
}

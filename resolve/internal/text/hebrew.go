package text

import (
	"cmp"
	"strings"
)

// hebrew has a row for each term that can be typed: the English, the Hebrew
// that is printed, and any other Hebrew that means the same.
var hebrew = [...]string{
	"long|ארוך|טווח ארוך", "medium|בינוני|טווח בינוני", `short|קצר|טווח קצר|קפא"פ|טווח קצר או קפא"פ`,
	"forest|יער", "mountains|הרים", "ruins|חורבות|הריסות", "town|עיירה|עיר", "trenches|חפירות|שוחות", "none|אין|ללא",
	"retreats|נסיגה|נסוג|נסוגה|נסוגו|נסוגים", "caught|לכידה|נתפס|נתפסה|נתפסו",
	"gives-up|כניעה|מתייאש|מתייאשים|נכנע|נכנעו",
	"beaten|תבוסה|הובס|הובסו", "left|עזיבה|עזב|עזבו",
	"out|בחוץ|יצא|יצאה|יצאו|יצא מהקרב|יצאו מהקרב|מחוץ לקרב|מחוץ לפעולה",
	"shaken|בהלם|הלם|הלום|הלומה|הלומים", "wounds|פציעות", "wound|פציעה",
	"fine|בסדר|כשיר|כשירים|ללא פגע", "miss|החטאה|החטאות", "ask|לשאול",
	"one|אחד|אחת", "two|שניים|שני|שתי|שתיים",
	"yes|כן", "no|לא", "open|פתוח", "ardennes|ארדנים|הארדנים",
	"obstacle|מכשול|מכשולים", "disaster|אסון", "blocked|חסימה|חסום|קו הראייה חסום",
	"tracking|מעקב", "navigation|ניווט", "notice|אבחנה", "survival|הישרדות",
	"deluxe|דלוקס", "swade|הרפתקה",
	"wild card|דמות ראשית", "player|שחקן|שחקנית", "extra|ניצב|ניצבים",
	"shooting|ירי|קליעה", "fighting|לחימה", "damage|נזק", `ap|חדירה|ח"ש`, "rof|קצב אש",
	"toughness|קשיחות", "parry|הדיפה",
	"cover|מחסה", "spirit|רוח|נחישות", "vigor|חוסן|כושר", "strength|כוח", "bennies|אסימונים|אסימון|בני|בניז",
	"melee|נשק יד", "melee ap|חדירת נשק יד", "arrives|הגעה",
	"pending|ממתין", "stands|עומד|נשאר", "soaked|נספג|נספגה|נספגו|ספיגה",
	"fatigue|תשישות", "fatigued|תשוש|תשושה|תשושים", "exhausted|מותש|מותשת|מותשים",
	"done|סיום|סיים|סיימה|סיימו",
	"any|כלשהו|כולם",
	"recovers|התאושש|התאוששה|התאוששות",
	"pace|צעד|תנועה", "range|טווח", "agility|זריזות", "smarts|תבונה|שכל",
	"athletics|אתלטיקה", "throwing|הטלה|זריקה", "spellcasting|הטלת לחשים|כישוף", "faith|אמונה", "psionics|פסיוניקה",
	"weird science|מדע מוזר", "focus|מיקוד", "powers|כוחות", "bolt|קליע", "armor|שריון",
	"heavy|כבד", "heavy weapon|נשק כבד", "no recoil|ללא רתע|בלי רתע", "not played|לא משוחק",
	"size|גודל", "small|קטן", "large|גדול", "huge|ענק", "gargantuan|עצום",
}

// Term is [Keyword], with a Hebrew term turned into its English one.
func Term(word string) string { return English(Keyword(word)) }

// English is [Term] for a word that is a keyword already.
func English(word string) string {
	return cmp.Or(toEnglish[strings.ReplaceAll(strings.ReplaceAll(word, "״", `"`), "-", " ")], word)
}

var toEnglish, toHebrew = func() (toEnglish, toHebrew map[string]string) {
	toEnglish, toHebrew = map[string]string{}, map[string]string{}
	for _, row := range hebrew {
		words := strings.Split(row, "|")
		toHebrew[words[0]] = words[1]
		for _, word := range words[1:] {
			toEnglish[word] = words[0]
		}
	}
	return toEnglish, toHebrew
}()

// Translate gives a term in a language. Any other word stays as it is.
func Translate(term, lang string) string {
	if lang == "he" {
		return cmp.Or(toHebrew[strings.ToLower(term)], term)
	}
	return term
}

// TranslateDice gives notation such as "d8,notice:2e6" in a language.
func TranslateDice(notation, lang string) string {
	if lang != "he" {
		return notation
	}
	items := strings.Split(notation, ",")
	for i, item := range items {
		skill, dice := "", item
		if before, after, ok := strings.Cut(item, ":"); ok {
			skill, dice = Translate(before, lang)+":", after
		}
		items[i] = skill + strings.NewReplacer("d", "ק", "e", "נ").Replace(Translate(dice, lang))
	}
	return strings.Join(items, ",")
}

"""Which words may be left out of an answer. A word that is not known to be harmless is asked about.

All are written as `signs.plain` writes them: English, Spanish, French and then Basque.
"""

import re
from difflib import get_close_matches

from triolearn.answer_reader.calculation import COUNTER
from triolearn.answer_reader.queries import StrangeWord

WORD = r"[^\W\d_]+(?:'[^\W\d_]+)*"
AND = "and|y|et|eta|&"
OR = "or|o|ou|edo|ala"

# What is counted, and what it is like. These may take a plural or a Basque ending.
_THINGS = """
tile piece triomino ominos domino triangle hexagon way point pt side edge corner star bar place position space slot
symbol picture pattern image mirror twin pair partner number digit gap cell rim ring pile row list box set game deal
match draw card hand player option choice combination permutation arrangement possibility solution shape layout one
thing item case time outcome unit sum total answer result value chance probability prob formula perimeter count guess
turn turning flip rotation reflection neighbour neighbor type kind order rule term expression fraction
sock colour color student pupil people person birthday month date sport football password roll overlap present
path branch end code lunch meal menu outfit wheel queue line lineup podium seating word anagram ordering
team quiz committee split route walk coefficient constant medal ticket parcel locker selection group
tub flag badge handshake running signal design necklace bracelet program kid child children

ficha pieza triangulo hexagono manera forma modo punto lado vertice esquina estrella barra posicion lugar hueco sitio
simbolo dibujo imagen espejo pareja par companera numero casilla borde monton fila lista caja juego reparto partida
jugador opcion combinacion posibilidad solucion figura caso unidad suma respuesta resultado valor probabilidad perimetro
giro volteo vecino trio tipo distinto distinta diferente posible nuevo nueva unico unica otro otra igual libre suelto
regla termino fraccion calcetin alumno alumna estudiante persona cumpleano mes deporte futbol contrasena tirada
multiplo
camino rama extremo codigo comida almuerzo rueda orden ordenacion permutacion variacion cola podio palabra anagrama
equipo comite comision extraccion mano ruta recorrido coeficiente constante independiente grupo medalla impar bandera

tuile hexagone facon maniere cote sommet coin etoile barre symbole dessin miroir paire partenaire nombre chiffre trou
pourtour rangee liste boite jeu donne partie joueur choix combinaison possibilite forme ca unite somme reponse resultat
valeur probabilite proba formule perimetre esperance retournement voisin different differente distinct distincte
possible nouveau nouvelle unique autre identique inchange meme entier entiere regle terme
chaussette couleur eleve personne anniversaire sport mot passe issue tirage
chemin branche bout repas dejeuner molette roue ordre rangement file anagramme
equipe main partage repartition trajet itineraire constante groupe medaille impair drapeau passage pot
signau

fitxa triangelu modu era puntu alde erpin izar leku toki posizio irudi bikote bikotekide zenbaki hutsune ingerada
errenkada zerrenda kutxa sorta banaketa aukera konbinazio batura erantzun emaitza balio probabilitate guztizko kopuru
desberdin ezberdin berri oso guzti hurrengo galtzerdi kolore ikasle pertsona lagun urtebetetze hilabete pasahitz
bide adar mutur kode bazkari gurpil bikoiti ordena permutazio aldakuntza ilara hitz
talde esku ateraldi batzorde ibilbide koefiziente gai multzo domina otordu bosteko bandera ontzi txartel bakoiti
seinale diseinu lepoko eskumuturreko programa soluzio eranskailu zatiketa
gozoki postal gonbidatu familia klub ertz lotura txanpon solairu irakasle
"""
_SMALL_WORDS = """
a an the there their they them it its this that these those i we you my our me is are was be been will would should must
can could may might has have had get gets got make makes need needs needed give gives think believe reckon say said
found find counted calculated so then thus hence therefore because and of in on for with as by all altogether overall
just only exactly precisely about around approx approximately roughly ish maybe perhaps probably definitely surely yes
ok okay well um hmm please thanks sure pretty ans final whole real full new same other others each every per expected
average mean unchanged left spare unmatched unseen missing dead fixed lonely single glued next after comes come straight
look looks stay stays fit fits show shows contain contains hold holds smallest here again still also use using uses
possibilities doubles triples squares to which who listed following lol idk right correct obviously clearly certainly
actually really simply basically likely possibly hopefully finally now oh ah sorry miss sir together end last first
second am do does did getting having being he she his her your us inside complete entire big small large original
separate various several individual valid legal remaining able seems seem suppose know knew estimate bet work works
worked ended came going go went put some any both what how many much at into im thats theres ive id pcs nb num amount
quantity theoretical even odd net additional another guessing haha tbh imo btw obvs easy hi hello hey cool yeah yep
honestly usually long nth triangular chiral when simplified reduced rounded
take takes pick play swim certain worst fewest guarantee guarantees guaranteed

el la los las lo le les un una unos unas hay habra habria es son sera seran seria serian sea tiene tienen tenia tengo
tenemos creo pienso digo diria que yo mi se su sus sale salen da dan queda quedan sobran faltan falta hacen necesita
necesitan de del en con para al y todo toda todos todas solo solamente exactamente aproximadamente aprox alrededor cerca
quiza quizas si pues entonces asi porque cada esperado esperada cuadrados dobles siguiente despues viene estas estos
pueden puede hacer ser haber r sol rta resp uds supongo parece seguro claro vale bueno ahora finalmente esta este esto
eso ese esa esos esas ellos ellas nos te mis habia deben debe deberia tendria tendriamos podria podemos puedo formar
sacar entero entera completo completa grande unicamente justo tambien aqui ahi dentro gracias profe ha han hemos salido
dado contado encontrado calculado obtenido primero ultimo cantidad q trae traen vienen jaja jeje hola facil
obviamente seguramente probablemente adicionales cuando quirales simplificado simplificada redondeado redondeando
coger tomar ambos ambas practican asegurar

il ils elle elles ce cela je tu nous est sont serait ai ont avait aura fait font faut pense crois dirais trouve obtient
vaut reste restent manque du des dans avec pour au aux et tout toute tous toutes seulement exactement environ vers oui
donc alors car chaque ma mon sa carres suivante apres vient voici peut peuvent faire supplementaires etre avoir etait
etaient seraient seront aurait doit doivent devrait peux ci ces cet cette ceci mes ses leur leurs moi bien bon voila
enfin finalement surement probablement evidemment seul seule seuls seules juste aussi ici dedans complet merci madame
monsieur rep semble premier dernier quantite sais dirai faudrait faudra mdr bonjour salut facile normalement
forcement ouais bah euh quand lorsque chiraux simplifie simplifiee arrondi arrondie
prendre piocher tirer pratiquent

daude dago dira dela direla daudela dut ditut ditu dituzte dute zituen dauka dauzka daukat uste ustez nire nik behar
izango lirateke guztira denera bakarrik soilik zehazki inguru ingurukoa agian bai beraz eta hau hauek horiek geratzen
soberan karratu hirukoitz hirukoitzak ondoren dator egongo egon egin egiten daitezke daiteke ditzakegu ditugu dugu
dituzu ateratzen atera zait zaizkit ematen dit zen ziren litzateke leudeke lituzke dituela duela daukagu dauzkagu
iruditzen seguru ziur seguruenik beharko beste hori horietatik haietatik hemen orain azkenean ko koa ak ek dagoela
badaude badira noski kaixo erraza aldatzen sinplifikatuta biribilduta hartu
"""
_VERBS = """
exist contain includ consist count calculat appear remain result compris requir allow form creat produc chang
conten contien incluy necesit obten cont cuent calcul aparec requier cambi
compt contient comport trouv obtien donn possed necessit
"""
_HARMLESS = frozenset((_THINGS + _SMALL_WORDS).split())
_THING = re.compile(
    f"(?:{'|'.join(_THINGS.split())})(?:e?s|x|r?(?:a|ak|(?<=a)k|ek|en|aren|n|an|ean|etan|ekin|rik|ik|ko|tan|tako|z))?"
)
_VERB = re.compile(f"(?:{'|'.join(_VERBS.split())})(?:e?[sd]|ing|[aeo]n?|ent|ons|[ae]mos|[aei]r|ai[st]|[ae]rian?)?")
_OFTEN_MISTYPED = "tiles", "fichas", "tuiles", "triangles", "hexagons", "triominos", "combinations", "different"
# A remark is free text, so there it is the other way round: only these are asked about.
_NEGATIONS = (
    r"not?|never|neither|nor|nope|cannot|\w+n't|(?:ca|is|are|do|does|wo)nt|nunca|jamas|ni|tampoco|"
    r"non|ne|n'\w+|pas|jamais|ez|ezin|ezetz|inoiz|wrong|incorrect\w*|false|fals[oa]|mal|faux|fausse|oker\w*|gaizki|"
    r"impossible|imposible|ezinezko\w*|fails|doubt\w*|dudo|doute|kidding|joke|joking|jk|broma|blague|"
    r"mistake\w*|scratch|nvm|oops|unlikely|equivoc\w+|equivoque|tromp\w+|erreur|error|akats\w*"
)
_OPERATIONS = (
    r"but|except|unless|instead|pero|sino|excepto|menos|mas|mais|sauf|baina|ezik|baino|plus|minus|negative|times|"
    r"twice|thrice|than|more|less|fewer|over|under|above|below|least|most|almost|nearly|add(?!itional)\w*|subtract\w*|remov\w+|"
    r"multipl(?!(?:es|os?|oak)\b(?! (?:of|de)\b))\w+|"
    r"divi[ds]\w+|hal(?:f|ve[ds]?)|doubled?|tripled?|squared?|cube[ds]?|power|sqrt|sine?|cos|cosine|tan|"
    r"roots?|[a-z]+wards|log\w*|ln|exp|factori\w+|invers\w+|reciprocal|opposite|percent|max\w*|min|minim\w+|tens|"
    r"dozens?|scores|grands?|kilos|hundreds?|thousands?|[a-z]+illi?(?:on|ard)\w*|gross|lakhs?|crores?|mod|modulo|base|"
    r"(?:four|fif|six|eigh|nin|twelf|[a-z]+en|[a-z]+tie|hundred|thousand)ths?|"
    r"thirds?|quarters?|veces|doble|mitad\w*|cuadrado|cubos?|raiz|raices|elevado|negativ\w+|casi|mil|miles|cien|cientos|"
    r"(?:do|de|cente)c?enas?|tercios?|cuartos?|[a-z]+avos?|[a-z]+imos?|moins|fois|moitie\w*|carre|racines?|puissance|"
    r"presque|mille|milliers?|cents?|[a-z]+[ztx]aines?(?<!certaine)(?<!certaines)|tiers|quarts?|[a-z]+iemes?|gehi\w*|gutxi\w*|ken|bider|zati|ber|"
    r"bikoitza?|hirukoitza|erdia?|karratua|karratura|kubo\w*|erro\w*|faktorial\w*|ehun|mila|milioi|ia"
    f"|{OR}"
)
NEGATION, OPERATION = re.compile(_NEGATIONS), re.compile(_OPERATIONS)
# Harmless elsewhere, these make another number of the one that follows them.
RELATION = re.compile(
    r"\b(?:different\w*|diferentes?|distin[ct]+[oae]?s?|after|despues|apres|next|siguiente|suivante?|pair|par|"
    r"paire) (?:to|of|de|a)(?= \d)|\b(?:after|apres)(?= \d)|\b(?:sum of|suma de|somme de)(?= n ?\()|"
    r"\band (?:then )?some\b|\b(?:per|each|chaque|cada) (?:player|row|joueur|rangee|jugador|fila)\W*$"
)
_MATHS = re.compile(rf"[nx]*(?:{COUNTER}|factorial)?[nx]*")


def is_maths(word: re.Match[str]) -> bool:
    """Letters such as the n and C of nC2, or the e of 3e2."""
    before, after = word.string[: word.start()], word.string[word.end() :]
    if word[0] == "e":
        return bool(re.search(r"\d ?$", before) and re.match(r"[-+]?\d", after))
    if word[0] == "a":
        return bool(re.match(r"[\d(]", after))
    return bool(_MATHS.fullmatch(word[0])) and word[0] not in ("an", "nan")


def changes_meaning(word: str) -> bool:
    return bool(NEGATION.fullmatch(word) or OPERATION.fullmatch(word))


def is_a_word(word: str) -> bool:
    """A short one that is not known may be a unit or a symbol, as in 56 k."""
    return len(word) > 2 or _is_harmless(word)


def check_words(text: str, *, follows_number: bool = False) -> None:
    """Raise unless every word here can be left out."""
    for word in re.findall(WORD, text):
        # Whatever its name, a plural straight after a number is what is being counted.
        is_counted = follows_number and re.fullmatch(r"[a-z]{3,}[^su]s", word)
        if changes_meaning(word) or not (is_counted or _is_harmless(word)):
            raise StrangeWord(word)
        follows_number = False


def _is_harmless(word: str) -> bool:
    word = re.sub(r"^(?:[cdjls]|qu)'|'(?:s|d|m|re|ve|ll)$", "", word)
    is_known = word in _HARMLESS or _THING.fullmatch(word) or _VERB.fullmatch(word)
    return bool(is_known or get_close_matches(word, _OFTEN_MISTYPED, 1, 0.8))

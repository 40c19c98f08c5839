# How Russian text is cut into sentences and tokens, and where its words are looked up.
name: Russian

# The commonest words, by which the language is recognised.
common_words: [и, в, не, на, что, с, по, он, как, это, к, из, за, от, о, его, для, она, года, был, также, году, а, но, у,
  до, об, во, со, ее, её, их, они, мы, я, при, после, была, было, были, будет, который, которая, или, уже, только, стал,
  стала, заявил, заявила, сообщает, назначен, назначена, этом, этого, ранее, еще, все, может, новый, новым]
# For a text too short to have any of them.
alphabet: абвгдеёжзийклмнопрстуфхцчшщъыьэюя

morphology:
  dictionary: ru
  choice: context  # or `first`, for each form's likeliest analysis whatever the sentence
  same_letters: {ё: е}
  usual_words: [временный]
  lookalikes: [aceopxy, асеорху]  # Latin, then Cyrillic

segmentation:
  # Tried before the common patterns; a later one wins.
  tokens:
    - '\d{1,3}(?: \d{3})+(?:,\d+)?\b'                                 # 12 500
    - '\b\w+(?:\u0301\w*)+(?:-\w+(?:\u0301\w*)*)*'                    # with a stress mark
    - '\b[A-ZА-ЯЁ][\w-]*\.(?i:ru|ру|рф|ua|com)\b'                     # Лента.ру
    - '\b[ОДOD]''[А-ЯЁA-Z]\w+'                                        # О'Нил
    - '\b[Ии]\. ?о\.|\bт\. [едпк]\.'                                  # и. о.
    - '\bим\.(?= ?[А-ЯЁ]\.| [А-ЯЁ]\w+(?:ва|на|го|ой)\b)'                 # театр им. Гоголя
    - '\b(?i:экс)-(?=\w)'
    - '\b[гс]\.(?= ?[А-ЯЁ])(?<!\d г\.)|\b[гв]\.(?= ?[^\sА-ЯЁ])'       # г. Тверь; в 2005 г. он
  # Tokens that the tagger and the grammars skip.
  asides:
    - '[(<\[](?:\.\.\.|…)[)>\]]|\[\d{1,3}\]'
    - '[<>®™]'
  datelines:
    # МОСКВА, 3 мая — РИА Новости.    Москва. 3 мая. INTERFAX.RU -    МОСКВА, 3 мая. /ТАСС/.
    - '[А-ЯЁ][\w /()-]{2,40}[,.] \d{1,2} [а-я]{3,8}(?: \d{4}(?: года)?)?(?: [-–—] [А-ЯЁA-Z][\w ]{2,25}\.|\. /[^/]{2,50}/\.?|\. [A-ZА-Я.-]{4,20} [-–—]| \(\w+\) [-–—])'
    - '(?:\w+, )?\d{1,2} [а-я]{3,8} \d{4}(?: года| г\.)?$'
  abbreviations: [гг, вв, ул, просп, пер, обл, пос, дер, тыс, руб, коп, долл, проф, акад, доц, ген, зам, св, ст, стр,
    англ, лат, фр, греч, др, см, напр, ред, прим, корр, янв, февр, авг, сент, окт, нояб, дек, и.о, т.е, т.к, т.д,
    т.п, т.н, н.э, Inc, Corp, Co, Ltd, Jr]
  before_numbers: [д, п, ч, кв]
  # After an abbreviation, only one of these opens a new sentence.
  sentence_starters: [он, она, они, оно, мы, я, это, этот, эта, эти, его, ее, их, в, на, по, при, с, об, о, из, за, для,
    после, до, как, но, а, и, однако, также, кроме, ранее, если, так, теперь, сейчас]

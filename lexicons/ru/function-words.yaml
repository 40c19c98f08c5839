# The closed classes of Russian.

# What an auxiliary says of its verb.
auxiliaries:
  бы: {modal: conditional}
  б: {modal: conditional}

negations: [не, ни, никакой, никогда]

# Words that stand for another.
contractions: {во: [в], со: [с], ко: [к], об: [о], обо: [о], изо: [из], ото: [от], передо: [перед], подо: [под]}

# Relative words, with the relation that the noun takes in their place, if it is not theirs.
relatives: {который: "", которая: "", которое: "", которые: "", которого: "", которой: "", которых: "", которому: "",
  которым: "", которую: "", которыми: "", котором: "", что: "", кто: "", кого: "", кому: "", чей: poss, чья: poss,
  чье: poss, чьё: poss, чьи: poss, чьего: poss, чьей: poss, чьих: poss, чьим: poss, чью: poss, где: at, куда: to,
  откуда: from, когда: "on"}

# A finite verb may leave out a subject that it agrees with: он заявил, что уйдет.
dropped_subjects: true

# Someone in this case is a passive's agent, unless the verb says what its object becomes: назначена директором.
agent_case: instrumental
naming_verbs: [назначить, назначать, назначаться, переназначить, избрать, избирать, избираться, переизбрать, выбрать,
  утвердить, провозгласить, признать, объявить, назвать, считать, считаться, сделать, нанять, принять, направить,
  отправить, перевести, пригласить, поставить, оставить, заменить, сменить]

# Verbs whose subject, not their object, does what follows: она обещала им остаться.
subject_control: [обещать, пообещать, угрожать, пригрозить, грозить, поклясться, принять, выразить, получить, иметь,
  дать согласие]

# The relations that a preposition can stand for, in every language's terms. One that is not listed stands for itself.
# A preposition may be listed apart for one of its cases, or for a day's date. `instrumental` is the bare case.
prepositions:
  instrumental: [pred, with]
  в: [in]
  в Acc: [to, in]
  в day: ["on"]
  на: [at, "on"]
  на Acc: [to]
  с: [with]
  с Gen: [from]
  с day: [effective]
  из: [from]
  от: [from]
  к: [to]
  у: [at]
  при: [at]
  по: [for]
  для: [for]
  за: [for]
  ради: [for]
  чтобы: [for]
  о: [about]
  про: [about]
  как: [as]
  против: [against]
  после: [after]
  спустя: [after]
  до: [before]
  перед: [before]
  вместо: [instead_of]
  несмотря на: [despite]
  согласно: [according to]

# Words that open a clause which is only supposed.
conditions: [если, ли, будто, якобы, если бы]

# Determiners, and whether they point back to something known. There are no articles.
determiners:
  demonstrative: [этот, эта, это, эти, этого, этой, этих, этому, этим, эту, этими, этом, тот, та, то, те, того, той, тех,
    тому, тем, ту, теми, том, тот же, та же, того же, той же, том же, тем же, сам, сама, сами, самого, самой]
  universal: [каждый, каждая, каждое, каждого, каждой, каждому, каждую, каждым, каждом, любой, любая, любое, любого,
    любому, любую, любым, любом, всякий]
  definite: [весь, вся, все, всё, всего, всей, всех, всем, всю, всеми, оба, обе, обоих, обеих]

# Pronoun classes. `type` is personal, possessive, reflexive or demonstrative. Russian pronouns agree with a noun's
# gender and say nothing of animacy. The oblique forms of "он" and "оно" are the same.
pronouns:
  - {words: [он], type: personal, gender: masculine, number: singular}
  - {words: [его, него, ему, нему, им, ним, нем, нём], type: personal, gender: masculine, also_gender: neuter,
    number: singular}
  - {words: [оно], type: personal, gender: neuter, number: singular}
  - {words: [она, ее, её, нее, неё, ей, ней, ею, нею], type: personal, gender: feminine, number: singular}
  - {words: [они, их, них, ими, ними], type: personal, number: plural}
  - {words: [им, ним], when: {Case: Dat}, type: personal, number: plural}
  - {words: [его], when: {tag: PRON_POSS}, type: possessive, gender: masculine, also_gender: neuter, number: singular}
  - {words: [ее, её], when: {tag: PRON_POSS}, type: possessive, gender: feminine, number: singular}
  - {words: [их], when: {tag: PRON_POSS}, type: possessive, number: plural}
  - {words: [себя, себе, собой, собою], type: reflexive}
  - {words: [свой, своя, свое, своё, свои, своего, своей, своих, своему, своим, свою, своем, своём, своими], type: reflexive}
  - {words: [тот, тому], type: demonstrative, gender: masculine, number: singular}
  - {words: [та, ту], type: demonstrative, gender: feminine, number: singular}
  - {words: [это, этого, этому, этим, этом, то, того, тем, том], type: demonstrative, number: singular, animate: "no"}
  - {words: [я, меня, мне, мной, мною], type: personal, person: first, number: singular, animate: "yes"}
  - {words: [мой, моя, мое, моё, мои, моего, моей, моих, моему, моим, мою, моем, моём, моими], type: possessive,
    person: first, number: singular, animate: "yes"}
  - {words: [мы, нас, нам, нами], type: personal, person: first, number: plural}
  - {words: [наш, наша, наше, наши, нашего, нашей, наших, нашему, нашим, нашу, нашем, нашими], type: possessive,
    person: first, number: plural}
  - {words: [ты, тебя, тебе, тобой, вы, вас, вам, вами], type: personal, person: second}
  - {words: [твой, твоя, твое, твоё, твои, твоего, твоей, твоих, твою, твоим, ваш, ваша, ваше, ваши, вашего, вашей, ваших,
    вашему, вашим, вашу, вашем, вашими], type: possessive, person: second}

# The sex that an honorific states.
honorifics:
  male: [господин, господина, господину, господином, господине, г-н, г-на, г-ну, г-ном, мистер, мистера, сэр, сэра, лорд]
  female: [госпожа, госпожи, госпоже, госпожу, г-жа, г-жи, г-же, г-жу, миссис, мисс, леди]

# Words that an acronym or a short name leaves out.
minor_words: [и, по, в, на, за, для, при, о, с, "&", '"', «, »]

# Every noun has a gender, and pronouns agree with it.
grammatical_gender: true

# Prepositions and cases that a verb or noun gives a meaning of its own.
governed_prepositions:
  руководить: {instrumental: [lobj]}
  управлять: {instrumental: [lobj]}
  командовать: {instrumental: [lobj]}
  заведовать: {instrumental: [lobj]}
  владеть: {instrumental: [lobj]}
  купить: {у: [from]}
  покупать: {у: [from]}
  приобрести: {у: [from]}
  приобретать: {у: [from]}
  выкупить: {у: [from]}
  выкупать: {у: [from]}
  покупка: {у: [from]}
  достаться: {lsubj: [lobj]}
  победить: {на: [lobj]}
  лишиться: {mod: [lobj]}
  лишить: {mod: [from]}
  отказаться: {от: [lobj]}
  расстаться: {с: [lobj]}
  призвать: {к: [lobj]}
  настаивать: {на: [lobj]}
  претендовать: {на: [lobj]}

# Russian coreference corpora list "который" among an entity's mentions.
relatives_are_mentions: true
pronominal_adverbs: [где, куда, откуда]

# Quotation marks are part of a name's spelling, and so of its mention: газета «Курьер».
mentions_keep_quotes: true

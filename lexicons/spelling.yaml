# How names are spelt from language to language, by which a store knows one name in two scripts. See docs/store.md.
# A word is in small letters, without accents, and romanized as its language's summary.yaml says.

# Patterns for how each language would read a word, tried in order at each letter. A name in Latin letters is read in
# every one of these ways, since a story does not say where a name is from. A romanized one is read in the first.
# In what they give, S is "sh", C is "ch", and J is "zh" or "j".
readings:
  en: {shch: S, sch: S, tch: C, sh: S, ch: C, dzh: J, zh: J, kh: h, ph: f, th: t, ck: k, qu: kv, q: k, x: ks,
    'c(?=[eiy])': s, c: k, ee: i, oo: u, j: J, wh: v, '(?<=[ao])w(?![aiouy]|e.)': u, '(?<=[aeiou])h(?![aeiouy])': "",
    '(?<=[iu])gh': "", '^kn': "n", '^wr': r, 'ge$': J}
  fr: {chtch: S, tch: C, 'ch(?=[lr])': k, sch: S, sh: S, ch: S, dj: J, j: J, 'ge(?=[ao])': J, 'g(?=[eiy])': J, 'gu(?=[eiy])': g, kh: h,
    ph: f, th: t, '(?<=..)(?:q|qu)es?$': k, ck: k, qu: k, q: k, 'c(?=[eiy])': s, c: k, eaux?: o, 'au(?:l[dt]|x)$': o, au: o, ou: u, oi: ua,
    'a[iy]': e, '(?<=..[^aeiou])es?$': "", '(?<=..[aeiournm])[dtsx]$': "", x: ks, '^h': ""}
  nl: {sjtsj: S, tsch: C, tsj: C, sch: S, sj: S, dzj: J, zj: J, ch: h, kh: h, ph: f, th: t, ck: k, qu: kv, q: k, x: ks,
    'c(?=[eiy])': s, c: k, oe: u, ie: i, ij: ei, j: i}

# What transcriptions do not keep apart, after any reading.
sounds: {w: v, z: s, '(?:^|(?<=[aeiou]))[iy]e': e, '[iy]+': i}
# Letters that are left out of the key under which names are compared.
vowels: aeiouvh

# What a transcription may have for each part of a reading, as a pattern. A last a or o often tells a woman from a man.
transcribed: {'a$': a, 'o$': 'ou?', ea: '(?:ea|[ie])', ou: '(?:[ao]u?|u)', au: '(?:au|o)', oa: '(?:o[au]?)', oe: '(?:o[eu]?)',
  ai: '(?:[ae]i|e)', ei: '(?:[ae]?i|e)', eu: '(?:[ei]u|oi)', ie: '(?:a?ie?)', eo: '(?:[ei]?o)', ue: '(?:i?ue?)', ev: '(?:ev|i?u)',
  '(?<=v)a': '(?:[aoe]|ei)', 'a(?=l)': '[aoe]', a: '(?:a|ei?)', '^e': '[ei]', e: '[ei]?', '^i': 'a?i', 'i(?=r)': '[ie]', i: 'a?i',
  o: 'ou?', u: '(?:[ae]|i?u)', v: '[vu]?', h: 'h?'}

# Legal forms that stand before a name. Those that follow it are each language's LEGAL_SUFFIX.
opening_legal_forms: [ООО, ОАО, ЗАО, ПАО, АО, ФГУП, ГК]

# The commonest words of languages that mlasie may have no grammar for. With them, a Spanish
# story is refused by name, and not read as bad French.
languages:
  de: [der, die, und, in, den, von, zu, das, mit, sich, des, auf, für, ist, im, dem, nicht, ein, eine, als, auch, es, an,
    er, hat, aus, wird, sie, nach, wurde, zum, zur]
  es: [de, la, que, el, en, "y", a, los, del, se, las, por, un, para, con, "no", una, su, al, es, lo, como, más, fue, ha]
  it: [di, e, il, la, che, in, a, per, un, del, è, della, non, le, si, con, i, da, una, al, ha, nel, dei, alla, stato]
  pl: [w, i, na, z, się, do, nie, że, to, jest, o, jak, po, od, przez, za, oraz, dla, został]
  pt: [de, a, o, que, e, do, da, em, um, para, com, não, uma, os, "no", se, na, por, mais, as, dos, como, foi, ao]
  sv: [och, i, att, det, som, en, på, är, av, för, med, till, den, har, de, inte, om, ett, han]
  tr: [bir, ve, bu, da, de, için, ile, olarak, çok, daha, olan, gibi, sonra, kadar]
  uk: [і, в, не, на, що, з, у, він, як, це, до, та, за, від, про, його, для, року, був, також]

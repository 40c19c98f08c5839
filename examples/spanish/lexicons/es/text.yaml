name: Spanish
common_words: [el, la, los, las, de, del, al, que, en, "y", a, un, una, su, se, por, como, ha, fue, será, para, con]

segmentation:
  abbreviations: [Sr, Sra, Dña, Dr, Dra, S.A, S.L]
  sentence_starters: [el, la, los, las, en, su, ella, él]

"""A small collection in four languages, for the tests of questions."""

import datetime

from mlasie.store import Store, StoreWriter

TODAY = datetime.date(2027, 1, 2)
STORIES = {
    "renwald": "Ada Renwald (3 May 1921 – 9 March 1990) was a British chemist. She was born in Leeds. "
    "She won the Brannock Prize in 1968. Renwald died of cancer in Paris.",
    "orlick": "Tom Orlick was born on 12 June 1970 in Norbury. He founded Halvex Corp. in 1995. "
    "Halvex Corp. is based in Lyon. Halvex Corp. makes kettles.",
    "dunmore": "Eva Dunmore, 44, is an engineer. She works for Sotrelec Ltd.",
    "norbury": "Norbury has a population of 12,400.",
    "mayor": "Piet Vermaas is de burgemeester van Delft.",
    "norway": "Oslo is the capital of Norway. The currency of Norway is the krone. Oslo has a population of 700,000.",
    "agency": "The Norbury Water Agency (NWA) was founded in 1952.",
    "move": "Halvex Corp. named Ines Marlow chief executive. She succeeds Paul Kerdrain, who resigned.",
    "deputy": "Hugo Stavely is the vice president of Sotrelec Ltd.",
    "president": "Clara Wendt is the president of Sotrelec Ltd.",
    "deal": "Halvex Corp. bought Veltrana Inc. from Orbis Holdings for $40 million.",
    "quote": '"Kettles have a great future," said Ines Marlow.',
    "fr": "Lucie Marchal est née le 4 avril 1950 à Londres. Lucie Marchal est directrice générale de Tessalor SA.",
    "nl": "Joris Veldkamp is burgemeester van Gouda. Hij werd geboren in Utrecht.",
    "ru": "Пётр Залесов родился 5 мая 1960 года в Туле. Он работает в компании «Севрон».",
}


def store_of(folder, pipeline, stories, date=datetime.date(2024, 3, 5)):
    with StoreWriter(folder) as writer:
        for id, text in stories.items():
            writer.add(pipeline(text, id=id, date=date, meta={"date": date.isoformat()}))
    return Store(folder)

# Each first answer, with ways of asking for it. The collection is in tests/asking.py.
'1921-05-03':
- Wanneer is Ada Renwald geboren?
- geboortedatum ada renwald
- Op welke dag werd Renwald geboren?
- wanneer is renwald jarig
- Wanneer kwam Ada Renwald ter wereld?
- Weet je wanneer Ada Renwald geboren is?
- Wat is Ada Renwalds geboortedatum?
- Wanneer zag Ada Renwald het levenslicht?
- Geef de geboortedatum van de scheikundige Ada Renwald.
- Op welke datum kwam Renwald ter wereld?
- Kun je me vertellen wanneer Ada Renwald geboren werd?
- Wanneer viert Ada Renwald haar verjaardag?
'1921':
- In welk jaar is Ada Renwald geboren?
- Wat is het geboortejaar van Renwald?
Leeds:
- Waar is Ada Renwald geboren?
- Waar komt Renwald vandaan?
- Uit welke stad komt Ada Renwald?
- geboorteplaats renwald
- In welke gemeente werd Ada Renwald geboren?
- Waar stond de wieg van Ada Renwald?
- Uit welke plaats is Ada Renwald afkomstig?
- Waar zag Ada Renwald het levenslicht?
- Van waar is Ada Renwald?
- Wat is de geboortestad van Renwald?
- Waar is Ada Renwald vandaan?
- Waar liggen de roots van Ada Renwald?
- Vanwaar komt Ada Renwald?
'1990-03-09':
- Wanneer overleed Ada Renwald?
- Wanneer is Renwald gestorven?
- sterfdatum ada renwald
- Wanneer ging Ada Renwald dood?
- Wat is de datum van overlijden van Ada Renwald?
- Wanneer is Ada Renwald heengegaan?
- Op welke datum kwam Renwald te overlijden?
- Sinds wanneer is Ada Renwald dood?
- Wanneer liet Ada Renwald het leven?
'1990':
- In welk jaar stierf Ada Renwald?
- Wat is het sterfjaar van Ada Renwald?
Paris:
- Waar overleed Ada Renwald?
- In welke stad is Renwald gestorven?
- Wat is de sterfplaats van Ada Renwald?
- Waar blies Ada Renwald haar laatste adem uit?
- Waar is Ada Renwald doodgegaan?
- Wat is de plaats van overlijden van Ada Renwald?
- Waar kwam Ada Renwald om het leven?
- Waar vond Ada Renwald de dood?
cancer:
- Waaraan overleed Ada Renwald?
- Waar is Ada Renwald aan overleden?
- Hoe is Renwald gestorven?
- doodsoorzaak ada renwald
- Aan welke ziekte stierf Ada Renwald?
- Hoe kwam Ada Renwald aan haar einde?
- Wat was de oorzaak van de dood van Ada Renwald?
- Waardoor is Renwald om het leven gekomen?
- Waar stierf Ada Renwald aan?
- Aan wat is Ada Renwald gestorven?
- Welke ziekte werd Ada Renwald fataal?
- Op welke manier is Renwald overleden?
- Waaraan bezweek Ada Renwald?
- Waar ging Ada Renwald aan dood?
- Wat kostte Ada Renwald het leven?
'68':
- Hoe oud is Ada Renwald geworden?
- Hoe oud werd Ada Renwald?
- Op welke leeftijd overleed Renwald?
- Hoe oud was Ada Renwald toen ze stierf?
- Hoe oud was Renwald bij haar overlijden?
- Welke leeftijd bereikte Ada Renwald?
- Hoe lang heeft Ada Renwald geleefd?
- Hoe oud was Ada Renwald bij haar dood?
- Welke leeftijd had Renwald toen zij overleed?
- Hoe oud mocht Ada Renwald worden?
- Op welke leeftijd is Ada Renwald gestorven?
- Hoeveel jaar is Ada Renwald geworden?
'47':
- Hoe oud was Ada Renwald in 1968?
'56':
- Hoe oud is Tom Orlick?
- leeftijd tom orlick
- Welke leeftijd heeft Orlick?
- Hoe oud is de oprichter van Halvex?
Ada Renwald:
- Wie is er in Leeds geboren?
- Wie stierf in Parijs?
- Wie won de Brannock Prize?
- Wie kreeg in 1968 de Brannockprijs?
- Noem een winnaar van de Brannock-prijs.
- Aan wie werd de Brannockprijs toegekend?
- Welke scheikundige werd in Leeds geboren?
- Wie werd op 3 mei 1921 geboren?
- Wie komt uit Leeds?
- Noem iemand die in Parijs is overleden.
- Welke wetenschapper stierf in Parijs?
- Wie is onderscheiden met de Brannockprijs?
- Welke bekende persoon is geboren te Leeds?
- Wie is afkomstig uit Leeds?
- Wie overleed aan cancer?
- Wie sleepte de Brannockprijs in de wacht?
- Wie mocht de Brannockprijs in ontvangst nemen?
Brannock Prize:
- Welke prijs won Ada Renwald?
- Welke onderscheiding heeft Renwald ontvangen?
- Waarmee werd Ada Renwald bekroond?
- Met welke prijs werd Ada Renwald onderscheiden?
- Wat won Ada Renwald in 1968?
- Wat voor prijs kreeg Ada Renwald?
- Welke prijzen heeft Renwald op haar naam staan?
- Welke prijs ging naar Ada Renwald?
- Welke eer viel Ada Renwald te beurt?
chemist:
- Wie was Ada Renwald?
- Wat was het beroep van Ada Renwald?
- Wat deed Renwald voor de kost?
- Wat voor werk deed Ada Renwald?
- Welk beroep oefende Ada Renwald uit?
- Wat was Ada Renwald van beroep?
- Welke functie had Ada Renwald?
- Wat doet Ada Renwald?
- Wat deed Ada Renwald beroepshalve?
- Hoe verdiende Ada Renwald haar brood?
- Waar is Ada Renwald bekend van?
- Waarvan kennen we Ada Renwald?
- Als wat werkte Ada Renwald?
- Wat was Ada Renwald?
- Wat voor iemand was Ada Renwald?
Tom Orlick:
- Wie heeft Halvex opgericht?
- Wie richtte Halvex op?
- oprichter halvex
- Door wie is Halvex gesticht?
- Wie stond aan de wieg van Halvex?
- Hoe heet de oprichter van het bedrijf Halvex?
- Wie begon Halvex?
- Wie zijn de oprichters van Halvex?
- Wie is Halvex begonnen?
- Wie zette Halvex op?
- Wie riep Halvex in het leven?
- Wie is de man achter Halvex?
- Welke ondernemer stichtte Halvex?
- Wie lag aan de basis van Halvex?
- Wie nam het initiatief tot Halvex?
- Wie was medeoprichter van Halvex?
Halvex Corp.:
- Wat heeft Tom Orlick opgericht?
- Welk bedrijf richtte Orlick op?
- Van welk bedrijf is Tom Orlick de oprichter?
- Waarvan is Tom Orlick de oprichter?
- Welk bedrijf is in Lyon gevestigd?
- Wie kocht Veltrana?
- Wie heeft Veltrana overgenomen?
- Door wie werd Veltrana overgenomen?
- Aan wie is Veltrana verkocht?
- Welk bedrijf leidt Ines Marlow?
- Welk bedrijf heeft zijn hoofdkantoor in Lyon?
- Welk bedrijf werd door Tom Orlick opgericht?
- Welke firma heeft Tom Orlick gesticht?
- Wat stichtte Tom Orlick?
- Van welke onderneming is Ines Marlow de baas?
- Waar is Ines Marlow topvrouw van?
- Welke organisatie zetelt in Lyon?
- Aan het hoofd van welk bedrijf staat Ines Marlow?
- Welk bedrijf is in 1995 opgericht?
'1995':
- Wanneer is Halvex opgericht?
- Sinds wanneer bestaat Halvex?
- oprichtingsjaar halvex
- Wanneer richtte Tom Orlick Halvex op?
- Uit welk jaar dateert Halvex?
- Wanneer is Halvex ontstaan?
- Wat is de oprichtingsdatum van Halvex?
- Hoe lang geleden is Halvex opgericht?
- Vanaf wanneer bestaat Halvex?
- In welk jaar zag Halvex het levenslicht?
- Wanneer ging Halvex van start?
- Wanneer opende Halvex de deuren?
- Van wanneer dateert Halvex?
Lyon:
- Waar is Halvex gevestigd?
- Waar zit Halvex?
- hoofdkantoor halvex
- In welke stad heeft Halvex zijn hoofdzetel?
- Waar bevindt zich het hoofdkwartier van Halvex?
- Waar zetelt Halvex?
- Wat is de vestigingsplaats van Halvex?
- Waar houdt Halvex kantoor?
- Waar is Halvex gehuisvest?
- Van waaruit opereert Halvex?
- In welke plaats zit het hoofdkantoor van Halvex?
- Waar vind je Halvex?
- Waar heeft Halvex zijn thuisbasis?
kettles:
- Wat maakt Halvex?
- Welke producten produceert Halvex?
Sotrelec Ltd.:
- Voor wie werkt Eva Dunmore?
- Waar werkt Dunmore?
- Wie is de werkgever van Eva Dunmore?
- Waar werkt Eva Dunmore voor?
- Bij welk bedrijf is Eva Dunmore in dienst?
- Van welk bedrijf is Clara Wendt president?
- Bij welke firma is Eva Dunmore werkzaam?
- Bij wie is Eva Dunmore in dienst?
- Voor welke werkgever werkt Dunmore?
- Waar is Eva Dunmore werkzaam?
- Aan welke instelling is Eva Dunmore verbonden?
- Van welke organisatie is Eva Dunmore lid?
- Voor welke club speelt Eva Dunmore?
- Waar heeft Eva Dunmore een baan?
Clara Wendt:
- Wie is de president van Sotrelec?
- Wie leidt Sotrelec?
- Wie is de baas van Sotrelec?
- Wie heeft de leiding over Sotrelec?
- Wie staat aan het hoofd van Sotrelec?
- Door wie wordt Sotrelec geleid?
- Wie is de topvrouw van Sotrelec?
- Wie heeft het voor het zeggen bij Sotrelec?
- Wie geeft leiding aan Sotrelec?
- Wie zwaait de scepter bij Sotrelec?
- Wie stuurt Sotrelec aan?
- Wie is er president bij Sotrelec?
Hugo Stavely:
- Wie is de vicepresident van Sotrelec?
Piet Vermaas:
- Wie is de burgemeester van Delft?
- Hoe heet de burgemeester van Delft?
- burgemeester delft
'12400':
- Hoeveel inwoners heeft Norbury?
- Hoeveel mensen wonen er in Norbury?
- aantal inwoners norbury
- Hoeveel inwoners telt de stad Norbury?
- Wat is het inwonersaantal van Norbury?
- Hoe groot is de bevolking van Norbury?
- Hoeveel volk woont er in Norbury?
- Hoeveel bewoners kent Norbury?
- Norbury heeft hoeveel inwoners?
- inwoners norbury
- Wat is het bevolkingsaantal van de gemeente Norbury?
- Hoeveel mensen leven in Norbury?
Oslo:
- Wat is de hoofdstad van Noorwegen?
- hoofdstad noorwegen
- Welke stad is de hoofdstad van Noorwegen?
- Hoe heet de Noorse hoofdstad?
- Waar zetelt de regering van Noorwegen?
- Welke hoofdstad heeft Noorwegen?
Norway:
- Van welk land is Oslo de hoofdstad?
- Waarvan is Oslo de hoofdstad?
- Welk land heeft Oslo als hoofdstad?
- Waar is Oslo de hoofdstad van?
krone:
- Wat is de munteenheid van Noorwegen?
- Met welke munt betaal je in Noorwegen?
- Waarmee betaal je in Noorwegen?
- Welk geld gebruiken ze in Noorwegen?
- Met welke valuta wordt in Noorwegen betaald?
- Hoe heet de Noorse munt?
Norbury Water Agency:
- Waar staat NWA voor?
- Waarvoor staat de afkorting NWA?
- Wat betekent NWA?
- wat is de nwa
- Hoe heet de NWA voluit?
- Waar is NWA de afkorting van?
- Waar staan de letters NWA voor?
- Waarvan is NWA de afkorting?
- Wat houdt NWA in?
- Wat wil NWA zeggen?
- NWA is de afkorting van wat?
- Welke organisatie wordt afgekort als NWA?
- Wat is NWA voluit?
- Wat wordt bedoeld met NWA?
- Waar staat NWA eigenlijk voor?
- NWA staat voor?
NWA:
- Wat is de afkorting van Norbury Water Agency?
- Hoe kort je Norbury Water Agency af?
- Onder welke afkorting is Norbury Water Agency bekend?
- Welke afkorting gebruikt Norbury Water Agency?
Ines Marlow:
- Wie volgde Paul Kerdrain op?
- Wie heeft Paul Kerdrain opgevolgd?
- Wie is de opvolger van Kerdrain?
- Door wie werd Paul Kerdrain opgevolgd?
- Wie is de topman van Halvex?
- Wie werd benoemd tot bestuursvoorzitter van Halvex?
- Wie verving Paul Kerdrain?
Paul Kerdrain:
- Wie was de voorganger van Ines Marlow?
- Wie werd door Ines Marlow opgevolgd?
- Van wie is Ines Marlow de opvolger?
- Wie stapte op bij Halvex?
'2024-03-05':
- Wanneer werd Ines Marlow benoemd?
- Wanneer trad Paul Kerdrain af?
Veltrana Inc.:
- Wat kocht Halvex?
- Welk bedrijf werd door Halvex overgenomen?
- Wat heeft Halvex gekocht?
$40 million:
- Hoeveel betaalde Halvex voor Veltrana?
- Voor welk bedrag werd Veltrana verkocht?
Lucie Marchal:
- Wie is de algemeen directeur van Tessalor?
- Wie is in Londen geboren?
Utrecht:
- Waar is de burgemeester van Gouda geboren?
'True':
- Is Ada Renwald in Leeds geboren?
president:
- Welke functie bekleedt Clara Wendt bij Sotrelec?
- Wat doet Clara Wendt bij Sotrelec?
- Wat is de rol van Wendt?
'25':
- Hoe oud was Tom Orlick toen hij Halvex oprichtte?
unknown:
- Waar is Anna Orlick geboren?
- Wanneer overleed Tom Orlick?
- Wie is de opvolger van Ines Marlow?
- Wie won de Brannockprijs in 1970?
- Wie is de burgemeester van Leeds?
- Wie is de Duitse minister van milieu?
not_understood:
- Waar is de vrouw van Tom Orlick geboren?
- Wie is niet in Leeds geboren?
- Wie heeft Ada Renwald vermoord?
- Hoeveel werknemers heeft Halvex?
- Wanneer trouwde Ada Renwald?
- Wat is de oppervlakte van Norbury?

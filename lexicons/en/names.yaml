# Names written by hand. scripts/derive_gazetteers.py adds the rest in derived/names.yaml, and leaves out what is here.

names:
  country:
    - {name: Andorra, adjectives: [Andorran], country: AD}
    - {name: United Arab Emirates, aliases: [UAE, U.A.E., Emirates], adjectives: [Emirati], country: AE}
    - {name: Afghanistan, adjectives: [Afghan], country: AF}
    - {name: Antigua and Barbuda, adjectives: [Antiguan], country: AG}
    - {name: Albania, adjectives: [Albanian], country: AL}
    - {name: Armenia, adjectives: [Armenian], country: AM}
    - {name: Angola, adjectives: [Angolan], country: AO}
    - {name: Argentina, adjectives: [Argentine, Argentinian, Argentinean], country: AR}
    - {name: Austria, adjectives: [Austrian], country: AT}
    - {name: Australia, adjectives: [Australian], country: AU}
    - {name: Azerbaijan, adjectives: [Azerbaijani, Azeri], country: AZ}
    - {name: Bosnia and Herzegovina, aliases: [Bosnia, Bosnia-Herzegovina], adjectives: [Bosnian], country: BA}
    - {name: Barbados, adjectives: [Barbadian], country: BB}
    - {name: Bangladesh, adjectives: [Bangladeshi], country: BD}
    - {name: Belgium, adjectives: [Belgian], country: BE}
    - {name: Burkina Faso, adjectives: [Burkinabe], country: BF}
    - {name: Bulgaria, adjectives: [Bulgarian], country: BG}
    - {name: Bahrain, adjectives: [Bahraini], country: BH}
    - {name: Burundi, adjectives: [Burundian], country: BI}
    - {name: Benin, adjectives: [Beninese], country: BJ}
    - {name: Brunei, adjectives: [Bruneian], country: BN}
    - {name: Bolivia, adjectives: [Bolivian], country: BO}
    - {name: Brazil, adjectives: [Brazilian], country: BR}
    - {name: Bahamas, adjectives: [Bahamian], country: BS}
    - {name: Bhutan, adjectives: [Bhutanese], country: BT}
    - {name: Botswana, adjectives: [Botswanan], country: BW}
    - {name: Belarus, adjectives: [Belarusian], country: BY}
    - {name: Belize, adjectives: [Belizean], country: BZ}
    - {name: Canada, adjectives: [Canadian], country: CA}
    - {name: Democratic Republic of the Congo, aliases: [Democratic Republic of Congo, DR Congo, DRC, Zaire], adjectives: [
         Congolese], country: CD}
    - {name: Central African Republic, adjectives: [Central African], country: CF}
    - {name: Republic of the Congo, aliases: [Republic of Congo, Congo, Congo-Brazzaville], country: CG}
    - {name: Switzerland, adjectives: [Swiss], country: CH}
    - {name: Ivory Coast, aliases: [Côte d'Ivoire, Cote d'Ivoire], adjectives: [Ivorian], country: CI}
    - {name: Chile, adjectives: [Chilean], country: CL}
    - {name: Cameroon, adjectives: [Cameroonian], country: CM}
    - {name: China, aliases: [People's Republic of China, PRC], adjectives: [Chinese], country: CN}
    - {name: Colombia, adjectives: [Colombian], country: CO}
    - {name: Costa Rica, adjectives: [Costa Rican], country: CR}
    - {name: Cuba, adjectives: [Cuban], country: CU}
    - {name: Cape Verde, aliases: [Cabo Verde], adjectives: [Cape Verdean], country: CV}
    - {name: Cyprus, adjectives: [Cypriot], country: CY}
    - {name: Czech Republic, aliases: [Czechia], adjectives: [Czech], country: CZ}
    - {name: Germany, aliases: [West Germany], adjectives: [German], country: DE}
    - {name: Djibouti, adjectives: [Djiboutian], country: DJ}
    - {name: Denmark, adjectives: [Danish], country: DK}
    - {name: Dominican Republic, adjectives: [Dominican], country: DO}
    - {name: Algeria, adjectives: [Algerian], country: DZ}
    - {name: Ecuador, adjectives: [Ecuadorian, Ecuadorean], country: EC}
    - {name: Estonia, adjectives: [Estonian], country: EE}
    - {name: Egypt, adjectives: [Egyptian], country: EG}
    - {name: Western Sahara, adjectives: [Sahrawi], country: EH}
    - {name: Eritrea, adjectives: [Eritrean], country: ER}
    - {name: Spain, adjectives: [Spanish], country: ES}
    - {name: Ethiopia, adjectives: [Ethiopian], country: ET}
    - {name: Finland, adjectives: [Finnish], country: FI}
    - {name: Fiji, adjectives: [Fijian], country: FJ}
    - {name: Falkland Islands, aliases: [Falklands], country: FK}
    - {name: France, adjectives: [French], country: FR}
    - {name: Gabon, adjectives: [Gabonese], country: GA}
    - {name: United Kingdom, aliases: [U.K., UK, Britain, Great Britain], adjectives: [British], country: GB}
    - {name: Georgia, adjectives: [Georgian], country: GE}
    - {name: Ghana, adjectives: [Ghanaian], country: GH}
    - {name: Greenland, adjectives: [Greenlandic], country: GL}
    - {name: Gambia, adjectives: [Gambian], country: GM}
    - {name: Guinea, adjectives: [Guinean], country: GN}
    - {name: Equatorial Guinea, adjectives: [Equatoguinean], country: GQ}
    - {name: Greece, adjectives: [Greek], country: GR}
    - {name: Guatemala, adjectives: [Guatemalan], country: GT}
    - {name: Guyana, adjectives: [Guyanese], country: GY}
    - {name: Hong Kong, country: HK}
    - {name: Honduras, adjectives: [Honduran], country: HN}
    - {name: Croatia, adjectives: [Croatian], country: HR}
    - {name: Haiti, adjectives: [Haitian], country: HT}
    - {name: Hungary, adjectives: [Hungarian], country: HU}
    - {name: Indonesia, adjectives: [Indonesian], country: ID}
    - {name: Ireland, aliases: [Republic of Ireland], adjectives: [Irish], country: IE}
    - {name: Israel, adjectives: [Israeli], country: IL}
    - {name: India, adjectives: [Indian], country: IN}
    - {name: Iraq, adjectives: [Iraqi], country: IQ}
    - {name: Iran, aliases: [Islamic Republic of Iran], adjectives: [Iranian], country: IR}
    - {name: Iceland, adjectives: [Icelandic], country: IS}
    - {name: Italy, adjectives: [Italian], country: IT}
    - {name: Jamaica, adjectives: [Jamaican], country: JM}
    - {name: Jordan, adjectives: [Jordanian], country: JO}
    - {name: Japan, adjectives: [Japanese], country: JP}
    - {name: Kenya, adjectives: [Kenyan], country: KE}
    - {name: Kyrgyzstan, adjectives: [Kyrgyz], country: KG}
    - {name: Cambodia, adjectives: [Cambodian], country: KH}
    - {name: Comoros, adjectives: [Comorian], country: KM}
    - {name: North Korea, aliases: [DPRK], adjectives: [North Korean], country: KP}
    - {name: South Korea, aliases: [Korea, Republic of Korea], adjectives: [South Korean, Korean], country: KR}
    - {name: Kuwait, adjectives: [Kuwaiti], country: KW}
    - {name: Kazakhstan, adjectives: [Kazakh], country: KZ}
    - {name: Laos, adjectives: [Laotian], country: LA}
    - {name: Lebanon, adjectives: [Lebanese], country: LB}
    - {name: Sri Lanka, adjectives: [Sri Lankan], country: LK}
    - {name: Liberia, adjectives: [Liberian], country: LR}
    - {name: Lithuania, adjectives: [Lithuanian], country: LT}
    - {name: Luxembourg, adjectives: [Luxembourgish], country: LU}
    - {name: Latvia, adjectives: [Latvian], country: LV}
    - {name: Libya, adjectives: [Libyan], country: LY}
    - {name: Morocco, adjectives: [Moroccan], country: MA}
    - {name: Monaco, adjectives: [Monegasque], country: MC}
    - {name: Moldova, adjectives: [Moldovan], country: MD}
    - {name: Montenegro, adjectives: [Montenegrin], country: ME}
    - {name: Madagascar, adjectives: [Malagasy], country: MG}
    - {name: North Macedonia, aliases: [Macedonia], adjectives: [Macedonian], country: MK}
    - {name: Mali, adjectives: [Malian], country: ML}
    - {name: Myanmar, aliases: [Burma], adjectives: [Burmese], country: MM}
    - {name: Mongolia, adjectives: [Mongolian], country: MN}
    - {name: Macau, aliases: [Macao], country: MO}
    - {name: Mauritania, adjectives: [Mauritanian], country: MR}
    - {name: Malta, adjectives: [Maltese], country: MT}
    - {name: Mauritius, adjectives: [Mauritian], country: MU}
    - {name: Maldives, adjectives: [Maldivian], country: MV}
    - {name: Malawi, adjectives: [Malawian], country: MW}
    - {name: Mexico, adjectives: [Mexican], country: MX}
    - {name: Malaysia, adjectives: [Malaysian], country: MY}
    - {name: Mozambique, adjectives: [Mozambican], country: MZ}
    - {name: Namibia, adjectives: [Namibian], country: NA}
    - {name: New Caledonia, adjectives: [New Caledonian], country: NC}
    - {name: Niger, adjectives: [Nigerien], country: NE}
    - {name: Nigeria, adjectives: [Nigerian], country: NG}
    - {name: Nicaragua, adjectives: [Nicaraguan], country: NI}
    - {name: Netherlands, aliases: [Holland], adjectives: [Dutch], country: NL}
    - {name: Norway, adjectives: [Norwegian], country: 'NO'}
    - {name: Nepal, adjectives: [Nepalese, Nepali], country: NP}
    - {name: Oman, adjectives: [Omani], country: OM}
    - {name: Panama, adjectives: [Panamanian], country: PA}
    - {name: Peru, adjectives: [Peruvian], country: PE}
    - {name: Papua New Guinea, adjectives: [Papua New Guinean], country: PG}
    - {name: Philippines, adjectives: [Philippine, Filipino], country: PH}
    - {name: Pakistan, adjectives: [Pakistani], country: PK}
    - {name: Poland, adjectives: [Polish], country: PL}
    - {name: Puerto Rico, adjectives: [Puerto Rican], country: PR}
    - {name: Palestine, aliases: [Palestinian Territories], adjectives: [Palestinian], country: PS}
    - {name: Portugal, adjectives: [Portuguese], country: PT}
    - {name: Paraguay, adjectives: [Paraguayan], country: PY}
    - {name: Qatar, adjectives: [Qatari], country: QA}
    - {name: Romania, adjectives: [Romanian], country: RO}
    - {name: Serbia, adjectives: [Serbian], country: RS}
    - {name: Russia, aliases: [Russian Federation], adjectives: [Russian], country: RU}
    - {name: Rwanda, adjectives: [Rwandan], country: RW}
    - {name: Saudi Arabia, adjectives: [Saudi, Saudi Arabian], country: SA}
    - {name: Seychelles, adjectives: [Seychellois], country: SC}
    - {name: Sudan, adjectives: [Sudanese], country: SD}
    - {name: Sweden, adjectives: [Swedish], country: SE}
    - {name: Singapore, adjectives: [Singaporean], country: SG}
    - {name: Slovenia, adjectives: [Slovenian, Slovene], country: SI}
    - {name: Slovakia, adjectives: [Slovak, Slovakian], country: SK}
    - {name: Sierra Leone, adjectives: [Sierra Leonean], country: SL}
    - {name: Senegal, adjectives: [Senegalese], country: SN}
    - {name: Somalia, adjectives: [Somali], country: SO}
    - {name: Suriname, adjectives: [Surinamese], country: SR}
    - {name: South Sudan, adjectives: [South Sudanese], country: SS}
    - {name: El Salvador, adjectives: [Salvadoran], country: SV}
    - {name: Syria, adjectives: [Syrian], country: SY}
    - {name: Eswatini, aliases: [Swaziland], adjectives: [Swazi], country: SZ}
    - {name: Chad, adjectives: [Chadian], country: TD}
    - {name: Togo, adjectives: [Togolese], country: TG}
    - {name: Thailand, adjectives: [Thai], country: TH}
    - {name: Tajikistan, adjectives: [Tajik], country: TJ}
    - {name: East Timor, aliases: [Timor-Leste], adjectives: [Timorese], country: TL}
    - {name: Turkmenistan, adjectives: [Turkmen], country: TM}
    - {name: Tunisia, adjectives: [Tunisian], country: TN}
    - {name: Tonga, adjectives: [Tongan], country: TO}
    - {name: Turkey, aliases: [Türkiye], adjectives: [Turkish], country: TR}
    - {name: Trinidad and Tobago, aliases: [Trinidad], adjectives: [Trinidadian], country: TT}
    - {name: Taiwan, adjectives: [Taiwanese], country: TW}
    - {name: Tanzania, adjectives: [Tanzanian], country: TZ}
    - {name: Ukraine, adjectives: [Ukrainian], country: UA}
    - {name: Uganda, adjectives: [Ugandan], country: UG}
    - {name: United States, aliases: [U.S., US, USA, U.S.A., United States of America, America], adjectives: [American],
       country: US}
    - {name: Uruguay, adjectives: [Uruguayan], country: UY}
    - {name: Uzbekistan, adjectives: [Uzbek], country: UZ}
    - {name: Vatican, aliases: [Vatican City, Holy See], country: VA}
    - {name: Venezuela, adjectives: [Venezuelan], country: VE}
    - {name: Vietnam, aliases: [Viet Nam], adjectives: [Vietnamese], country: VN}
    - {name: Samoa, adjectives: [Samoan], country: WS}
    - {name: Kosovo, adjectives: [Kosovar], country: XK}
    - {name: Yemen, adjectives: [Yemeni], country: YE}
    - {name: South Africa, adjectives: [South African], country: ZA}
    - {name: Zambia, adjectives: [Zambian], country: ZM}
    - {name: Zimbabwe, adjectives: [Zimbabwean], country: ZW}
    - {name: Soviet Union, aliases: [USSR, U.S.S.R.], adjectives: [Soviet], country: SU}
    - {name: Yugoslavia, adjectives: [Yugoslav], country: YU}
    - {name: East Germany, adjectives: [East German], country: DD}
    - {name: Czechoslovakia, adjectives: [Czechoslovak], country: CS}
  province:
    - {name: Alabama, aliases: [Ala.], country: US}
    - {name: Alaska, country: US}
    - {name: Arizona, aliases: [Ariz.], country: US}
    - {name: Arkansas, aliases: [Ark.], country: US}
    - {name: California, aliases: [Calif.], adjectives: [Californian], country: US}
    - {name: Colorado, aliases: [Colo.], country: US}
    - {name: Connecticut, aliases: [Conn.], country: US}
    - {name: Delaware, aliases: [Del.], country: US}
    - {name: Florida, aliases: [Fla.], country: US}
    - {name: State of Georgia, aliases: [Ga.], country: US}
    - {name: Hawaii, adjectives: [Hawaiian], country: US}
    - {name: Idaho, country: US}
    - {name: Illinois, aliases: [Ill.], country: US}
    - {name: Indiana, aliases: [Ind.], country: US}
    - {name: Iowa, country: US}
    - {name: Kansas, aliases: [Kan.], country: US}
    - {name: Kentucky, aliases: [Ky.], country: US}
    - {name: Louisiana, aliases: [La.], country: US}
    - {name: Maine, country: US}
    - {name: Maryland, aliases: [Md.], country: US}
    - {name: Massachusetts, aliases: [Mass.], country: US}
    - {name: Michigan, aliases: [Mich.], country: US}
    - {name: Minnesota, aliases: [Minn.], country: US}
    - {name: Mississippi, aliases: [Miss.], country: US}
    - {name: Missouri, aliases: [Mo.], country: US}
    - {name: Montana, aliases: [Mont.], country: US}
    - {name: Nebraska, aliases: [Neb.], country: US}
    - {name: Nevada, aliases: [Nev.], country: US}
    - {name: New Hampshire, aliases: [N.H.], country: US}
    - {name: New Jersey, aliases: [N.J.], country: US}
    - {name: New Mexico, aliases: [N.M.], country: US}
    - {name: New York State, aliases: [N.Y.], country: US}
    - {name: North Carolina, aliases: [N.C.], country: US}
    - {name: North Dakota, aliases: [N.D.], country: US}
    - {name: Ohio, country: US}
    - {name: Oklahoma, aliases: [Okla.], country: US}
    - {name: Oregon, aliases: [Ore.], country: US}
    - {name: Pennsylvania, aliases: [Pa.], country: US}
    - {name: Rhode Island, aliases: [R.I.], country: US}
    - {name: South Carolina, aliases: [S.C.], country: US}
    - {name: South Dakota, aliases: [S.D.], country: US}
    - {name: Tennessee, aliases: [Tenn.], country: US}
    - {name: Texas, adjectives: [Texan], country: US}
    - {name: Utah, country: US}
    - {name: Vermont, aliases: [Vt.], country: US}
    - {name: Virginia, aliases: [Va.], country: US}
    - {name: Washington State, aliases: [Wash.], country: US}
    - {name: West Virginia, aliases: [W.Va.], country: US}
    - {name: Wisconsin, aliases: [Wis.], country: US}
    - {name: Wyoming, aliases: [Wyo.], country: US}
    - {name: District of Columbia, aliases: [D.C.], country: US}
    - {name: Alberta, country: CA}
    - {name: British Columbia, aliases: [B.C.], country: CA}
    - {name: Manitoba, country: CA}
    - {name: New Brunswick, country: CA}
    - {name: Newfoundland and Labrador, aliases: [Newfoundland], country: CA}
    - {name: Nova Scotia, country: CA}
    - {name: Ontario, aliases: [Ont.], country: CA}
    - {name: Prince Edward Island, country: CA}
    - {name: Quebec, aliases: [Québec], country: CA}
    - {name: Saskatchewan, country: CA}
    - {name: Yukon, country: CA}
    - {name: Nunavut, country: CA}
    - {name: Northwest Territories, country: CA}
    - {name: New South Wales, aliases: [NSW], country: AU}
    - {name: Queensland, country: AU}
    - {name: South Australia, country: AU}
    - {name: Tasmania, country: AU}
    - {name: Victoria, country: AU}
    - {name: Western Australia, country: AU}
    - {name: Northern Territory, country: AU}
    - {name: Australian Capital Territory, country: AU}
    - {name: England, adjectives: [English], country: GB}
    - {name: Scotland, adjectives: [Scottish], country: GB}
    - {name: Wales, adjectives: [Welsh], country: GB}
    - {name: Northern Ireland, aliases: [Ulster], adjectives: [Northern Irish], country: GB}
    - {name: Yorkshire, country: GB}
    - {name: Lancashire, country: GB}
    - {name: Cornwall, country: GB}
    - {name: Essex, country: GB}
    - {name: Surrey, country: GB}
    - {name: Sussex, country: GB}
    - {name: Hampshire, country: GB}
    - {name: Cumbria, country: GB}
    - {name: Merseyside, country: GB}
    - {name: Suffolk, country: GB}
    - {name: Oxfordshire, country: GB}
    - {name: Cheshire, country: GB}
    - {name: Dorset, country: GB}
    - {name: Brittany, country: FR}
    - {name: Normandy, country: FR}
    - {name: Corsica, adjectives: [Corsican], country: FR}
    - {name: Alsace, country: FR}
    - {name: Burgundy, country: FR}
    - {name: Provence, country: FR}
    - {name: Île-de-France, aliases: [Ile-de-France], country: FR}
    - {name: Aquitaine, country: FR}
    - {name: Occitanie, country: FR}
    - {name: Catalonia, adjectives: [Catalan], country: ES}
    - {name: Basque Country, adjectives: [Basque], country: ES}
    - {name: Andalusia, country: ES}
    - {name: Galicia, country: ES}
    - {name: Canary Islands, country: ES}
    - {name: Bavaria, adjectives: [Bavarian], country: DE}
    - {name: Saxony, country: DE}
    - {name: Hesse, country: DE}
    - {name: North Rhine-Westphalia, country: DE}
    - {name: Baden-Württemberg, country: DE}
    - {name: Lower Saxony, country: DE}
    - {name: Sicily, adjectives: [Sicilian], country: IT}
    - {name: Sardinia, country: IT}
    - {name: Tuscany, country: IT}
    - {name: Lombardy, country: IT}
    - {name: Flanders, adjectives: [Flemish], country: BE}
    - {name: Wallonia, country: BE}
    - {name: Tibet, adjectives: [Tibetan], country: CN}
    - {name: Xinjiang, country: CN}
    - {name: Sichuan, country: CN}
    - {name: Guangdong, country: CN}
    - {name: Hubei, country: CN}
    - {name: Yunnan, country: CN}
    - {name: Henan, country: CN}
    - {name: Hunan, country: CN}
    - {name: Shandong, country: CN}
    - {name: Zhejiang, country: CN}
    - {name: Jiangsu, country: CN}
    - {name: Fujian, country: CN}
    - {name: Inner Mongolia, country: CN}
    - {name: Maharashtra, country: IN}
    - {name: Gujarat, country: IN}
    - {name: Kerala, country: IN}
    - {name: Tamil Nadu, country: IN}
    - {name: Karnataka, country: IN}
    - {name: Uttar Pradesh, country: IN}
    - {name: Bihar, country: IN}
    - {name: West Bengal, country: IN}
    - {name: Rajasthan, country: IN}
    - {name: Assam, country: IN}
    - {name: Andhra Pradesh, country: IN}
    - {name: Madhya Pradesh, country: IN}
    - {name: Chechnya, adjectives: [Chechen], country: RU}
    - {name: Dagestan, country: RU}
    - {name: Tatarstan, country: RU}
    - {name: Helmand, country: AF}
    - {name: Aceh, country: ID}
    - {name: Bali, country: ID}
  region:
    - {name: Africa, adjectives: [African]}
    - {name: Europe, adjectives: [European]}
    - {name: Asia, adjectives: [Asian]}
    - {name: North America, adjectives: [North American]}
    - {name: South America, adjectives: [South American]}
    - {name: Latin America, adjectives: [Latin American]}
    - {name: Central America, adjectives: [Central American]}
    - {name: Middle East, aliases: [Mideast], adjectives: [Middle Eastern]}
    - {name: Far East}
    - {name: Southeast Asia, aliases: [South-East Asia]}
    - {name: South Asia}
    - {name: East Asia}
    - {name: Central Asia}
    - {name: Asia-Pacific, aliases: [Asia Pacific]}
    - {name: North Africa, adjectives: [North African]}
    - {name: West Africa, adjectives: [West African]}
    - {name: East Africa, adjectives: [East African]}
    - {name: Horn of Africa}
    - {name: Sahel}
    - {name: Sahara}
    - {name: Maghreb}
    - {name: Balkans, adjectives: [Balkan]}
    - {name: Scandinavia, adjectives: [Scandinavian]}
    - {name: Caucasus}
    - {name: Siberia, adjectives: [Siberian]}
    - {name: Kurdistan, adjectives: [Kurdish]}
    - {name: Kashmir, adjectives: [Kashmiri]}
    - {name: Punjab}
    - {name: Crimea}
    - {name: Donbas, aliases: [Donbass]}
    - {name: Darfur}
    - {name: West Bank}
    - {name: Gaza Strip}
    - {name: Golan Heights}
    - {name: Sinai}
    - {name: Arab world, adjectives: [Arab]}
    - {name: Persian Gulf}
    - {name: Gulf of Mexico}
    - {name: Mediterranean, aliases: [Mediterranean Sea]}
    - {name: Atlantic Ocean, aliases: [Atlantic]}
    - {name: Pacific Ocean, aliases: [Pacific]}
    - {name: Indian Ocean}
    - {name: Arctic}
    - {name: North Sea}
    - {name: Black Sea}
    - {name: Red Sea}
    - {name: Baltic Sea}
    - {name: South China Sea}
    - {name: English Channel}
    - {name: Alps}
    - {name: Himalayas}
    - {name: Andes}
    - {name: Sumatra}
    - {name: Borneo}
    - {name: New England}
    - {name: Midwest}
    - {name: Silicon Valley}
    - {name: eurozone, aliases: [Eurozone, euro zone]}
  city:
    - {name: New York, aliases: [New York City, NYC], country: US}
    - {name: Washington, aliases: [Washington DC, Washington D.C.], country: US}
    - {name: Los Angeles, aliases: [L.A.], country: US}
    - {name: St. Louis, aliases: [St Louis, Saint Louis], country: US}
    - {name: Manhattan, country: US}
    - {name: Hollywood, country: US}
    - {name: Phoenix, country: US}
    - {name: Buffalo, country: US}
    - {name: Cleveland, country: US}
    - {name: Dallas, country: US}
    - {name: Denver, country: US}
    - {name: Houston, country: US}
    - {name: Orlando, country: US}
    - {name: Cambridge, country: GB}
    - {name: Oxford, country: GB}
    - {name: Birmingham, country: GB}
    - {name: Newcastle, aliases: [Newcastle upon Tyne], country: GB}
    - {name: York, country: GB}
    - {name: Lyon, aliases: [Lyons], country: FR}
    - {name: Marseille, aliases: [Marseilles], country: FR}
    - {name: Cannes, country: FR}
    - {name: Mumbai, aliases: [Bombay], country: IN}
    - {name: Kolkata, aliases: [Calcutta], country: IN}
    - {name: Chennai, aliases: [Madras], country: IN}
    - {name: Bangalore, aliases: [Bengaluru], country: IN}
    - {name: New Delhi, country: IN}
    - {name: Beijing, aliases: [Peking], country: CN}
    - {name: Kyiv, aliases: [Kiev], country: UA}
    - {name: Odesa, aliases: [Odessa], country: UA}
    - {name: Kharkiv, aliases: [Kharkov], country: UA}
    - {name: St. Petersburg, aliases: [Saint Petersburg, St Petersburg, Leningrad], country: RU}
    - {name: Cologne, country: DE}
    - {name: Frankfurt, country: DE}
    - {name: Nuremberg, country: DE}
    - {name: Hanover, country: DE}
    - {name: Geneva, country: CH}
    - {name: Zurich, aliases: [Zürich], country: CH}
    - {name: Davos, country: CH}
    - {name: Antwerp, country: BE}
    - {name: Ghent, country: BE}
    - {name: Bruges, country: BE}
    - {name: Venice, country: IT}
    - {name: Florence, country: IT}
    - {name: Genoa, country: IT}
    - {name: Seville, country: ES}
    - {name: Valencia, country: ES}
    - {name: Barcelona, country: ES}
    - {name: The Hague, aliases: [Hague], country: NL}
    - {name: Gothenburg, country: SE}
    - {name: Mecca, country: SA}
    - {name: Yangon, aliases: [Rangoon], country: MM}
    - {name: Ho Chi Minh City, aliases: [Saigon], country: VN}
    - {name: Amman, country: JO}
    - {name: Lima, country: PE}
    - {name: Kobe, country: JP}
    - {name: Oran, country: DZ}
    - {name: Guatemala City, country: GT}
    - {name: Oklahoma City, country: US}
    - {name: Columbus, country: US}
    - {name: Sunderland, country: GB}
    - {name: Dundee, country: GB}
    - {name: Blackburn, country: GB}
    - {name: Montreal, aliases: [Montréal], country: CA}
    - {name: Quebec City, country: CA}
  government:
    - {name: White House}
    - {name: Kremlin}
    - {name: Downing Street, aliases: [10 Downing Street, Number 10]}
    - {name: Whitehall}
    - {name: Élysée, aliases: [Elysee, Elysee Palace, Élysée Palace]}
    - {name: Palestinian Authority, aliases: [Palestinian National Authority]}
    - {name: European Commission}
    - {name: European Council}
    - {name: Scottish Government}
  legislature:
    - {name: Congress, aliases: [U.S. Congress, US Congress, Capitol Hill]}
    - {name: Senate, aliases: [U.S. Senate, US Senate]}
    - {name: House of Representatives}
    - {name: House of Commons, aliases: [Commons]}
    - {name: House of Lords}
    - {name: European Parliament}
    - {name: Bundestag}
    - {name: Knesset}
    - {name: State Duma, aliases: [Duma]}
    - {name: National Assembly}
    - {name: Scottish Parliament, aliases: [Holyrood]}
    - {name: Lok Sabha}
    - {name: National People's Congress}
    - {name: General Assembly}
  court:
    - {name: Supreme Court, aliases: [U.S. Supreme Court, US Supreme Court]}
    - {name: High Court}
    - {name: Court of Appeal, aliases: [Court of Appeals]}
    - {name: Constitutional Court}
    - {name: International Criminal Court}
    - {name: International Court of Justice, aliases: [ICJ]}
    - {name: European Court of Justice, aliases: [ECJ]}
    - {name: European Court of Human Rights, aliases: [ECHR]}
    - {name: Old Bailey}
    - {name: Court of Arbitration for Sport}
  bank:
    - {name: Federal Reserve, aliases: [Fed, Federal Reserve Board]}
    - {name: European Central Bank, aliases: [ECB]}
    - {name: Bank of England, aliases: [BoE]}
    - {name: Bank of Japan, aliases: [BOJ]}
    - {name: Bundesbank}
    - {name: People's Bank of China, aliases: [PBOC]}
    - {name: World Bank}
    - {name: Goldman Sachs, aliases: [Goldman Sachs Group]}
    - {name: Morgan Stanley}
    - {name: JPMorgan Chase, aliases: [JPMorgan, J.P. Morgan, JP Morgan]}
    - {name: Citigroup, aliases: [Citi, Citicorp]}
    - {name: Bank of America, aliases: [BofA]}
    - {name: Wells Fargo}
    - {name: Merrill Lynch}
    - {name: Lehman Brothers}
    - {name: HSBC}
    - {name: Barclays}
    - {name: Lloyds Banking Group, aliases: [Lloyds]}
    - {name: Royal Bank of Scotland, aliases: [RBS]}
    - {name: NatWest}
    - {name: Standard Chartered}
    - {name: Deutsche Bank}
    - {name: Commerzbank}
    - {name: UBS}
    - {name: Credit Suisse}
    - {name: BNP Paribas, aliases: [BNP]}
    - {name: Société Générale, aliases: [Societe Generale, SocGen]}
    - {name: Banco Santander}
    - {name: ING}
    - {name: UniCredit}
    - {name: Nomura}
  agency:
    - {name: Federal Bureau of Investigation, aliases: [FBI, F.B.I.]}
    - {name: Central Intelligence Agency, aliases: [CIA, C.I.A.]}
    - {name: National Security Agency, aliases: [NSA]}
    - {name: National Aeronautics and Space Administration, aliases: [NASA]}
    - {name: Securities and Exchange Commission, aliases: [SEC]}
    - {name: Food and Drug Administration, aliases: [FDA]}
    - {name: Environmental Protection Agency, aliases: [EPA]}
    - {name: Federal Aviation Administration, aliases: [FAA]}
    - {name: Federal Communications Commission, aliases: [FCC]}
    - {name: Federal Trade Commission, aliases: [FTC]}
    - {name: Federal Emergency Management Agency, aliases: [FEMA]}
    - {name: Internal Revenue Service, aliases: [IRS]}
    - {name: Centers for Disease Control and Prevention, aliases: [Centers for Disease Control, CDC]}
    - {name: National Transportation Safety Board, aliases: [NTSB]}
    - {name: National Oceanic and Atmospheric Administration, aliases: [NOAA]}
    - {name: United States Geological Survey, aliases: [U.S. Geological Survey, US Geological Survey, USGS]}
    - {name: Department of Defense, aliases: [Defense Department, Pentagon]}
    - {name: Department of State, aliases: [State Department]}
    - {name: Department of Justice, aliases: [Justice Department, DOJ]}
    - {name: Department of Homeland Security, aliases: [DHS]}
    - {name: Treasury, aliases: [Treasury Department]}
    - {name: Secret Service}
    - {name: Home Office}
    - {name: Foreign Office}
    - {name: Ministry of Defence, aliases: [MoD]}
    - {name: Metropolitan Police, aliases: [Scotland Yard]}
    - {name: MI5}
    - {name: MI6}
    - {name: National Health Service, aliases: [NHS]}
    - {name: Royal Canadian Mounted Police, aliases: [RCMP]}
    - {name: Interpol}
    - {name: Europol}
    - {name: Mossad}
    - {name: KGB}
    - {name: Federal Security Service, aliases: [FSB]}
    - {name: European Space Agency, aliases: [ESA]}
    - {name: World Health Organization, aliases: [World Health Organisation, WHO]}
    - {name: International Atomic Energy Agency, aliases: [IAEA]}
    - {name: UNESCO, aliases: [Unesco]}
    - {name: UNICEF, aliases: [Unicef]}
    - {name: UNHCR}
    - {name: World Food Programme, aliases: [World Food Program, WFP]}
    - {name: International Monetary Fund, aliases: [IMF]}
  association:
    - {name: United Nations, aliases: [UN, U.N.]}
    - {name: Security Council, aliases: [UN Security Council, U.N. Security Council, United Nations Security Council]}
    - {name: European Union, aliases: [EU, E.U.]}
    - {name: North Atlantic Treaty Organization, aliases: [North Atlantic Treaty Organisation, NATO, Nato]}
    - {name: African Union}
    - {name: Arab League}
    - {name: Association of Southeast Asian Nations, aliases: [ASEAN]}
    - {name: Organization of the Petroleum Exporting Countries, aliases: [OPEC, Opec]}
    - {name: World Trade Organization, aliases: [World Trade Organisation, WTO]}
    - {name: Organisation for Economic Co-operation and Development, aliases: [OECD]}
    - {name: OSCE}
    - {name: ECOWAS}
    - {name: Group of Seven, aliases: [G7]}
    - {name: Group of Eight, aliases: [G8]}
    - {name: Group of 20, aliases: [G20]}
    - {name: Red Cross, aliases: [International Committee of the Red Cross, ICRC]}
    - {name: Amnesty International}
    - {name: Human Rights Watch, aliases: [HRW]}
    - {name: Greenpeace}
    - {name: Oxfam}
    - {name: Doctors Without Borders, aliases: [Médecins Sans Frontières, MSF]}
    - {name: Reporters Without Borders}
    - {name: American Civil Liberties Union, aliases: [ACLU]}
    - {name: National Rifle Association, aliases: [NRA]}
    - {name: AFL-CIO}
    - {name: United Auto Workers, aliases: [UAW]}
    - {name: Trades Union Congress, aliases: [TUC]}
    - {name: FIFA, aliases: [Fifa]}
    - {name: UEFA, aliases: [Uefa]}
    - {name: International Olympic Committee, aliases: [IOC]}
    - {name: Football Association, aliases: [FA]}
    - {name: National Football League, aliases: [NFL]}
    - {name: National Basketball Association, aliases: [NBA]}
    - {name: National Hockey League, aliases: [NHL]}
    - {name: Major League Baseball, aliases: [MLB]}
    - {name: NCAA}
    - {name: Wikimedia Foundation}
  organization:
    - {name: Taliban, aliases: [Taleban]}
    - {name: al-Qaeda, aliases: [Al-Qaeda, al Qaeda, Al Qaeda, al-Qaida]}
    - {name: Islamic State, aliases: [ISIS, ISIL, Daesh]}
    - {name: Boko Haram}
    - {name: al-Shabaab, aliases: [Al-Shabaab]}
    - {name: Irish Republican Army, aliases: [IRA]}
    - {name: FARC}
    - {name: Kurdistan Workers' Party, aliases: [PKK]}
    - {name: Palestine Liberation Organization, aliases: [PLO]}
    - {name: Hamas}
    - {name: Hezbollah, aliases: [Hizbollah]}
  party:
    - {name: Democratic Party}
    - {name: Republican Party, aliases: [GOP]}
    - {name: Labour Party, aliases: [Labour]}
    - {name: Labor Party, aliases: [Australian Labor Party, ALP]}
    - {name: Conservative Party, aliases: [Tories]}
    - {name: Liberal Democrats, aliases: [Lib Dems]}
    - {name: Liberal Party}
    - {name: Green Party}
    - {name: Scottish National Party, aliases: [SNP]}
    - {name: UK Independence Party, aliases: [UKIP]}
    - {name: Democratic Unionist Party, aliases: [DUP]}
    - {name: Sinn Féin, aliases: [Sinn Fein]}
    - {name: New Democratic Party, aliases: [NDP]}
    - {name: Communist Party}
    - {name: Socialist Party}
    - {name: Christian Democratic Union, aliases: [CDU]}
    - {name: Social Democratic Party, aliases: [SPD]}
    - {name: Alternative for Germany, aliases: [AfD]}
    - {name: African National Congress, aliases: [ANC]}
    - {name: Bharatiya Janata Party, aliases: [BJP]}
    - {name: Indian National Congress}
    - {name: Liberal Democratic Party, aliases: [LDP]}
    - {name: United Russia}
    - {name: Likud}
    - {name: Fatah}
    - {name: Muslim Brotherhood}
    - {name: Kuomintang, aliases: [KMT]}
  media:
    - {name: Associated Press, aliases: [AP]}
    - {name: Reuters}
    - {name: Agence France-Presse, aliases: [AFP]}
    - {name: Bloomberg}
    - {name: Xinhua}
    - {name: TASS, aliases: [Tass]}
    - {name: Interfax}
    - {name: BBC, aliases: [British Broadcasting Corporation]}
    - {name: CNN}
    - {name: NBC}
    - {name: CBS}
    - {name: ABC}
    - {name: CNBC}
    - {name: MSNBC}
    - {name: Fox News}
    - {name: Sky News}
    - {name: ITV}
    - {name: CBC}
    - {name: NPR}
    - {name: ESPN}
    - {name: Al Jazeera, aliases: [Al-Jazeera]}
    - {name: New York Times, aliases: [The New York Times]}
    - {name: Washington Post, aliases: [The Washington Post]}
    - {name: Wall Street Journal, aliases: [The Wall Street Journal, WSJ]}
    - {name: Los Angeles Times}
    - {name: USA Today}
    - {name: Financial Times, aliases: [FT]}
    - {name: The Guardian}
    - {name: Daily Telegraph, aliases: [The Daily Telegraph]}
    - {name: Daily Mail}
    - {name: The Economist}
    - {name: Newsweek}
    - {name: Le Monde}
    - {name: Der Spiegel}
    - {name: Wikinews}
  company:
    - {name: Apple}
    - {name: Microsoft}
    - {name: Google}
    - {name: Alphabet}
    - {name: Amazon, aliases: [Amazon.com]}
    - {name: Meta, aliases: [Meta Platforms]}
    - {name: Facebook}
    - {name: Twitter}
    - {name: YouTube}
    - {name: Netflix}
    - {name: Yahoo, aliases: [Yahoo!]}
    - {name: eBay}
    - {name: PayPal}
    - {name: Uber}
    - {name: OpenAI}
    - {name: International Business Machines, aliases: [IBM, I.B.M.]}
    - {name: Intel}
    - {name: Nvidia}
    - {name: Advanced Micro Devices, aliases: [AMD]}
    - {name: Oracle}
    - {name: Cisco, aliases: [Cisco Systems]}
    - {name: Hewlett-Packard, aliases: [HP]}
    - {name: Qualcomm}
    - {name: Motorola}
    - {name: Xerox}
    - {name: AT&T}
    - {name: Verizon}
    - {name: Comcast}
    - {name: Time Warner}
    - {name: Walt Disney Co., aliases: [Disney]}
    - {name: News Corp, aliases: [News Corporation]}
    - {name: General Electric, aliases: [GE]}
    - {name: General Motors, aliases: [GM]}
    - {name: Ford Motor}
    - {name: Chrysler}
    - {name: Tesla}
    - {name: SpaceX}
    - {name: Boeing}
    - {name: Lockheed Martin}
    - {name: Airbus}
    - {name: Exxon Mobil, aliases: [ExxonMobil, Exxon]}
    - {name: Chevron}
    - {name: BP, aliases: [British Petroleum]}
    - {name: Royal Dutch Shell, aliases: [Shell]}
    - {name: TotalEnergies}
    - {name: Gazprom}
    - {name: Saudi Aramco, aliases: [Aramco]}
    - {name: Petrobras}
    - {name: Walmart, aliases: [Wal-Mart]}
    - {name: Tesco}
    - {name: McDonald's}
    - {name: Starbucks}
    - {name: Coca-Cola}
    - {name: PepsiCo}
    - {name: Nike}
    - {name: Procter & Gamble, aliases: [P&G]}
    - {name: Unilever}
    - {name: Nestlé, aliases: [Nestle]}
    - {name: Johnson & Johnson, aliases: [J&J]}
    - {name: Pfizer}
    - {name: Merck}
    - {name: Novartis}
    - {name: AstraZeneca}
    - {name: GlaxoSmithKline, aliases: [GSK]}
    - {name: Berkshire Hathaway}
    - {name: BlackRock}
    - {name: American International Group, aliases: [AIG]}
    - {name: American Express}
    - {name: Moody's}
    - {name: Standard & Poor's, aliases: [S&P]}
    - {name: Toyota}
    - {name: Honda}
    - {name: Nissan}
    - {name: Hyundai}
    - {name: Volkswagen, aliases: [VW]}
    - {name: BMW}
    - {name: Daimler}
    - {name: Renault}
    - {name: Fiat}
    - {name: Siemens}
    - {name: Philips}
    - {name: Nokia}
    - {name: Ericsson}
    - {name: Vodafone}
    - {name: Sony}
    - {name: Nintendo}
    - {name: Toshiba}
    - {name: Samsung}
    - {name: Huawei}
    - {name: Alibaba}
    - {name: Rio Tinto}
    - {name: BHP}
    - {name: British Airways}
    - {name: American Airlines}
    - {name: United Airlines}
    - {name: Air France}
    - {name: Lufthansa}
    - {name: Ryanair}
    - {name: Qantas}
  team:
    - {name: Manchester United, aliases: [Man United, Man Utd]}
    - {name: Manchester City, aliases: [Man City]}
    - {name: Arsenal}
    - {name: Tottenham Hotspur}
    - {name: Real Madrid}
    - {name: FC Barcelona}
    - {name: Bayern Munich, aliases: [Bayern]}
    - {name: Juventus}
    - {name: AC Milan}
    - {name: Inter Milan}
    - {name: Paris Saint-Germain, aliases: [PSG]}
    - {name: Ajax}
    - {name: New York Yankees, aliases: [Yankees]}
    - {name: Boston Red Sox, aliases: [Red Sox]}
    - {name: Los Angeles Lakers, aliases: [Lakers]}
    - {name: All Blacks}
  institution:
    - {name: Harvard University, aliases: [Harvard]}
    - {name: Yale University, aliases: [Yale]}
    - {name: Stanford University, aliases: [Stanford]}
    - {name: Princeton University}
    - {name: Massachusetts Institute of Technology, aliases: [MIT]}
    - {name: University of Oxford, aliases: [Oxford University]}
    - {name: University of Cambridge, aliases: [Cambridge University]}
    - {name: London School of Economics, aliases: [LSE]}
    - {name: CERN}
    - {name: Catholic Church, aliases: [Roman Catholic Church]}
    - {name: Church of England}
    - {name: New York Stock Exchange, aliases: [NYSE]}
    - {name: Nasdaq, aliases: [NASDAQ]}

# Only names that tell their bearer's sex in this language's news.
given_names:
  male: [Aaron, Abdallah, Abdel, Abdelaziz, Abdelhamid, Abdelkader, Abdelkrim, Abdelmadjid, Abderrahmane,
    Abdou, Abdoulaye, Abdul, Abdullah, Abhishek, Abraham, Abubakar, Achille, Adam, Adel, Aditya, Adnan, Adolfo,
    Adolphe, Adrian, Adrien, Agustin, Agustín, Ahmad, Ahmed, Ahmet, Aimé, Ajay, Ajit, Akash, Akio, Akira,
    Akram, Al, Alain, Alan, Alassane, Alastair, Alban, Albert, Alberto, Alejandro, Aleksandar, Aleksander,
    Aleksandr, Alessandro, Alexander, Alexandr, Alexandre, Alexei, Alexeï, Alexey, Alfonso, Alfred, Alfredo,
    Ali, Aliou, Alistair, Alois, Aloïs, Alphonse, Alvaro, Álvaro, Amadou, Amaury, Ambroise, Amine, Amit, Amr,
    Anand, Anatole, Anatoli, Anatoly, Anders, Andre, André, Andreas, Andrei, Andreï, Andres, Andrés, Andrew,
    Andrey, Andriy, Andrzej, Andy, Angelo, Anil, Anselme, Anthony, Antoine, Anton, Antonin, Antonio, António,
    Antonis, Anwar, Aristide, Arjen, Arjun, Arkady, Armand, Armin, Arnaud, Arnold, Arsene, Arsène, Artem,
    Arthur, Arturo, Arun, Arvind, Ashok, Atal, Auguste, Augustin, Aurelien, Aurélien, Avigdor, Axel, Ayman,
    Aymeric, Aziz, Babacar, Babatunde, Bachar, Bachir, Bakary, Baptiste, Barack, Barry, Bart, Barthelemy,
    Barthélemy, Bas, Bashar, Bashir, Basile, Bastien, Baudouin, Ben, Benjamin, Benny, Benoit, Benoît, Bernard,
    Bernd, Bernhard, Bernie, Bert, Bertrand, Bilal, Bill, Billy, Binyamin, Bjorn, Björn, Bjørn, Blaise, Bob,
    Bobby, Boris, Boubacar, Brad, Bradley, Brahim, Brandon, Brendan, Brett, Brian, Brice, Bruce, Bruno, Bryan,
    Bulent, Bülent, Caleb, Cameron, Carl, Carles, Carlo, Carlos, Cedric, Cédric, Cees, Celestin, Célestin,
    Cesar, César, Charles, Charles-Henri, Charlie, Cheikh, Chinua, Christian, Christoph, Christophe, Christopher,
    Chuck, Chukwuma, Claudio, Clement, Clément, Cliff, Clovis, Clyde, Cody, Colin, Connor, Constantin, Corentin,
    Craig, Cristiano, Curtis, Cyprien, Cyril, Dae-jung, Damien, Dan, Daniel, Danny, Darren, Darryl, Dave,
    David, Davide, Dean, Deepak, Denis, Dennis, Derek, Dick, Didier, Diego, Dieter, Dietrich, Dimitri, Dinesh,
    Dirk, Djamel, Dmitri, Dmitry, Don, Donald, Dorian, Doug, Douglas, Duncan, Dustin, Dylan, Ed, Eddie, Edgar,
    Edmond, Edouard, Édouard, Eduardo, Edward, Ehud, Elie, Élie, Elio, Eloi, Éloi, Elon, Emeka, Emile, Émile,
    Emilien, Émilien, Emilio, Emmanuel, Enrico, Enrique, Enzo, Eric, Éric, Erich, Erik, Ernest, Ernesto, Ernst,
    Erwan, Esteban, Ethan, Etienne, Étienne, Eugene, Eugène, Evariste, Évariste, Evgeny, Evgueni, Evo, Fabien,
    Fabio, Fabrice, Fabrizio, Fahd, Faisal, Farid, Farouk, Faustin, Faycal, Fayçal, Federico, Felipe, Felix,
    Félix, Ferdinand, Ferenc, Fernand, Fernando, Fidel, Filippo, Firmin, Flavien, Florent, Florian, Fouad,
    Francesco, Francis, Francisco, Franck, Franco, Francois, François, Francois-Henri, François-Henri, Francois-Xavier,
    François-Xavier, Frank, Frans, Franz, Fred, Freddie, Frederic, Frédéric, Friedrich, Fritz, Fumio, Fyodor,
    Gabriel, Gael, Gaël, Gaetan, Gaétan, Gaëtan, Ganesh, Gareth, Gary, Gaspard, Gaston, Gautam, Gauthier,
    Gautier, Gavin, Geert, Gene, Gennady, Geoff, Geoffroy, Georg, George, Georges, Georgy, Gerald, Gérald,
    Gerard, Gérard, Gerd, Gerhard, Germain, Gerrit, Ghassan, Ghislain, Giacomo, Gianfranco, Gianluca, Gianni,
    Gijs, Gilbert, Gildas, Gilles, Giorgio, Giorgos, Giovanni, Giulio, Giuseppe, Glen, Glenn, Gonzalo, Gopal,
    Goran, Göran, Gordon, Graham, Grant, Greg, Gregoire, Grégoire, Gregory, Grégory, Grigory, Guillaume, Guillermo,
    Gunter, Günter, Gunther, Günther, Gus, Gustave, Gustavo, Guy, Habib, Hadrien, Hafez, Hakan, Hakim, Hamad,
    Hamid, Hamza, Hank, Hans, Harald, Harish, Harold, Harry, Haruhiko, Harvey, Hassan, Hector, Héctor, Heiko,
    Heinrich, Heinz, Helmut, Hendrik, Henk, Henri, Henrik, Henry, Herbert, Hernan, Hernán, Herve, Hervé, Hicham,
    Hideki, Hippolyte, Hiroshi, Hisham, Hocine, Holger, Honoré, Horst, Hosni, Howard, Hubert, Hugh, Hugo,
    Hugues, Hussein, Iain, Ian, Ibrahim, Ibrahima, Ichiro, Idriss, Ignacio, Igor, Ilya, Imad, Imran, Iouri,
    Isaac, Ismail, Ismaïl, Issa, Istvan, István, Ivan, Jaap, Jacek, Jack, Jacky, Jacob, Jacques, Jae-in, Jair,
    Jake, Jalal, Jamal, James, Jared, Jaroslaw, Jarosław, Jason, Javier, Jawaharlal, Jay, Jean-Baptiste, Jean-Bernard,
    Jean-Charles, Jean-Christophe, Jean-Claude, Jean-Daniel, Jean-Dominique, Jean-Eric, Jean-Éric, Jean-Francois,
    Jean-François, Jean-Guy, Jean-Jacques, Jean-Louis, Jean-Luc, Jean-Marc, Jean-Marie, Jean-Michel, Jean-Noel,
    Jean-Noël, Jean-Pascal, Jean-Paul, Jean-Philippe, Jean-Pierre, Jean-Rene, Jean-René, Jean-Sebastien, Jean-Sébastien,
    Jean-Vincent, Jean-Yves, Jeff, Jeffrey, Jens, Jeremie, Jérémie, Jeremy, Jérémy, Jeroen, Jerome, Jérôme,
    Jerry, Jerzy, Jesse, Jesus, Jesús, Jiabao, Jim, Jimmy, Jinping, Jintao, Jiri, Jiří, Joachim, Joao, João,
    Joaquin, Joaquín, Jochen, Joe, Joel, Joël, Joey, Johan, Johann, Johannes, John, Johnny, Jomo, Jon, Jonathan,
    Jong-il, Jong-un, Joop, Joost, Jordi, Jorg, Jörg, Jorge, Joris, Jose, José, Josef, Josep, Joseph, Josh,
    Joshua, Juan, Juergen, Jukka, Jules, Julian, Julien, Julio, Junichiro, Jurgen, Jürgen, Justin, Kamal,
    Kamel, Karim, Karl, Katsuya, Kazuo, Kees, Keir, Keith, Kemal, Ken, Kenji, Kenneth, Keqiang, Kevin, Kévin,
    Khaled, Khalid, Khalil, Ki-moon, Klaus, Koen, Kofi, Koji, Konstantin, Kostas, Krzysztof, Kurt, Kwaku,
    Kwame, Kwesi, Kyle, Kylian, Kyriakos, Lakhdar, Lakshman, Lamine, Larry, Lars, Laszlo, László, Laurence,
    Laurent, Lawrence, Lech, Leo, Léo, Leon, Léon, Leonard, Léonard, Leonid, Leopold, Léopold, Lewis, Liam,
    Lionel, Lloyd, Logan, Loic, Loïc, Lorenzo, Lothar, Louis, Louis-Philippe, Luc, Luca, Lucas, Luciano, Lucien,
    Ludovic, Ludwig, Luigi, Luis, Luís, Luiz, Lukas, Luke, Maarten, Macky, Mael, Maël, Magnus, Mahamadou,
    Mahamat, Mahendra, Mahesh, Mahinda, Mahmoud, Makoto, Malcolm, Malik, Mamadou, Manfred, Manish, Manmohan,
    Manoj, Mansour, Manuel, Marc, Marc-Andre, Marc-André, Marc-Olivier, Marcel, Marcelo, Marco, Marcos, Marcus,
    Marek, Mariano, Mario, Marius, Mark, Markus, Martin, Marwan, Masahiro, Masayoshi, Massimo, Mateusz, Mathias,
    Mathieu, Mathis, Matt, Matteo, Matthew, Matthias, Matthieu, Matthijs, Matti, Maurice, Mauricio, Maurizio,
    Max, Maxence, Maxim, Maxime, Mehdi, Mehmet, Michael, Michaël, Michel, Michiel, Mick, Mickael, Mickaël,
    Miguel, Mika, Mike, Mikhail, Mikhaïl, Milos, Miloš, Miroslav, Mitch, Mitt, Modibo, Mohamed, Mohammad,
    Mohammed, Mohan, Moncef, Moo-hyun, Moshe, Mounir, Mourad, Moussa, Muhammad, Muhammadu, Mukesh, Murat,
    Mustafa, Mustapha, Mwai, Mykola, Myung-bak, Nabil, Naftali, Naoto, Narendra, Nasser, Nathan, Naveen, Nawaz,
    Neil, Nelson, Nestor, Néstor, Niall, Nicholas, Nick, Nicolas, Nicolás, Niels, Nigel, Nikhil, Nikolai,
    Nikolaï, Nikolay, Nikos, Nils, Nitin, Nnamdi, Noah, Noe, Noé, Noel, Noël, Norbert, Norman, Nouri, Novak,
    Nuno, Olaf, Ole, Oleg, Oleksandr, Oliver, Olivier, Olusegun, Omar, Orhan, Osama, Oscar, Óscar, Otto, Oumar,
    Ousmane, Oussama, Owen, Pablo, Paolo, Pascal, Patrick, Paul, Paul-Henri, Paulo, Pavel, Pedro, Pekka, Pervez,
    Pete, Peter, Petro, Phil, Philip, Philippe, Pierre, Pierre-Andre, Pierre-André, Pierre-Henri, Pierre-Louis,
    Pierre-Yves, Pierrick, Piet, Pieter, Pietro, Pim, Piotr, Pradeep, Prakash, Pranab, Pyotr, Quentin, Rachid,
    Radovan, Rafael, Rafik, Raghuram, Rahul, Raila, Rainer, Raj, Rajesh, Rajiv, Rakesh, Ralf, Ralph, Ramesh,
    Ramon, Ramón, Ramzan, Randy, Ranil, Raoul, Raphael, Raphaël, Rashid, Ratan, Ratko, Raul, Raúl, Ravi, Ray,
    Raymond, Recep, Regis, Régis, Reinhard, Rejean, Réjean, Remi, Rémi, Remy, Rémy, Renaud, René, Rex, Reza,
    Rhys, Riad, Ricardo, Riccardo, Richard, Rick, Ricky, Rishi, Rob, Robert, Roberto, Rod, Rodolphe, Rodrigo,
    Roger, Rohit, Roland, Rolf, Romain, Romano, Romuald, Ron, Ronald, Rory, Ross, Roy, Ruben, Rubén, Rudolf,
    Rudy, Rui, Rupert, Ruslan, Russell, Ruud, Ryan, Saad, Sachin, Saeed, Saïd, Salah, Saleh, Salim, Salman,
    Salvatore, Samir, Samuel, Sandeep, Sander, Sanjay, Satish, Satoshi, Scott, Sean, Sebastian, Sebastián,
    Sebastien, Sébastien, Sekou, Sékou, Serge, Sergei, Sergey, Sergio, Serguei, Sergueï, Seth, Seydou, Shahid,
    Shane, Shaun, Shigeru, Shimon, Shinzo, Shinzō, Sigmar, Silvio, Simon, Sipho, Sjoerd, Slimane, Slobodan,
    Sofiane, Souleymane, Stanislas, Stanislav, Stanley, Stefan, Stefano, Stephane, Stéphane, Stephen, Steve,
    Steven, Stuart, Sundar, Sunil, Suresh, Sven, Sylvain, Tahar, Takashi, Takeshi, Tanguy, Tarek, Tariq, Taro,
    Ted, Thabo, Theo, Théo, Theodore, Théodore, Theophile, Théophile, Thiago, Thibaud, Thibault, Thibaut,
    Thierry, Thijs, Thomas, Thorsten, Tidiane, Tim, Timothee, Timothée, Timothy, Todd, Tom, Tomasz, Tommy,
    Tony, Toshio, Traian, Travis, Trevor, Tristan, Tyler, Uhuru, Ulrich, Umberto, Uwe, Vaclav, Václav, Vadim,
    Valentin, Valery, Valéry, Vasily, Vicente, Victor, Vijay, Vikram, Viktor, Vincent, Vincenzo, Vinod, Virat,
    Vitali, Vitaly, Vittorio, Vivek, Vladimir, Vladislav, Volker, Volodymyr, Vyacheslav, Walid, Walter, Warren,
    Wayne, Werner, Wilhelm, Willem, William, Wim, Wojciech, Wolfgang, Wouter, Xavi, Xavier, Xiaoping, Yacine,
    Yair, Yann, Yannick, Yannis, Yasser, Yassine, Yasuo, Yaya, Yevgeny, Yitzhak, Yoann, Yohan, Yoshihide,
    Yoshihiko, Yoshiro, Younes, Youssef, Youssouf, Yoweri, Yukio, Yuri, Yury, Yusuf, Yvan, Yves, Yvon, Zachary,
    Zedong, Zemin, Zine, Zinedine, Zinédine, Zoltan, Zoltán, Zoran]
  female: [Abigail, Adaeze, Adelaide, Adélaïde, Adele, Adèle, Adeline, Adriana, Agathe, Agnes, Agnès, Agnieszka,
    Aicha, Aïcha, Aisha, Aishwarya, Aissatou, Aïssatou, Akiko, Alejandra, Aleksandra, Alessandra, Alexandra,
    Alice, Alicia, Aline, Alison, Allison, Ama, Amal, Amanda, Amandine, Amber, Amelie, Amélie, Amina, Aminata,
    Amira, Amy, Ana, Anais, Anaïs, Anastasia, Andrea, Andree, Andrée, Angela, Angele, Angèle, Angelika, Angelique,
    Angélique, Anjali, Anke, Ann, Anna, Annalena, Anne, Anne-Claire, Anne-Laure, Anne-Marie, Anne-Sophie,
    Annegret, Anneke, Annemarie, Annette, Annick, Annie, Anouk, Antoinette, Antonella, Anushka, Aparna, Apolline,
    Ariane, Arlette, Armelle, Arundhati, Asha, Asma, Assa, Astrid, Audrey, Aurelie, Aurélie, Aurore, Awa,
    Axelle, Ayse, Ayşe, Ayumi, Barbara, Beata, Beatrice, Béatrice, Beatrix, Beatriz, Benazir, Benedicte, Bénédicte,
    Berengere, Bérengère, Berenice, Bérénice, Bernadette, Berthe, Beth, Bettina, Betty, Beverly, Bintou, Birgit,
    Blanca, Blandine, Bonnie, Brigitte, Camila, Capucine, Carine, Carla, Carmen, Carol, Carole, Caroline,
    Carrie, Catalina, Catherine, Cecile, Cécile, Cecilia, Cécilia, Celine, Céline, Chantal, Charlene, Charlène,
    Charlotte, Cheryl, Chiara, Chimamanda, Chioma, Chloe, Chloé, Christa, Christelle, Christiane, Christine,
    Cindy, Claire, Clara, Clarisse, Claudette, Claudia, Claudie, Claudine, Clemence, Clémence, Clementine,
    Clémentine, Clotilde, Colette, Condoleezza, Constance, Coralie, Corinne, Cristina, Dagmar, Dalia, Daniela,
    Danièle, Danielle, Daria, Dawn, Deborah, Deepa, Deepika, Delphine, Denise, Diana, Diane, Dilma, Divya,
    Djamila, Dolores, Donna, Doris, Dorothee, Dorothée, Dorothy, Edith, Édith, Edwige, Ekaterina, Elena, Eleonore,
    Éléonore, Eliane, Éliane, Elisa, Élisa, Elisabeth, Élisabeth, Elise, Élise, Elizabeth, Elke, Ellen, Elodie,
    Élodie, Eloise, Éloïse, Els, Elvira, Emiko, Emilie, Émilie, Emily, Emma, Emmanuelle, Erin, Esperanza,
    Estelle, Eugenie, Eugénie, Eva, Eve, Ève, Evelyn, Evelyne, Évelyne, Ewa, Fabienne, Fanny, Fanta, Farah,
    Farida, Fatiha, Fatima, Fatma, Fatou, Fatoumata, Federica, Femke, Fernanda, Fiona, Florence, Francesca,
    Francoise, Françoise, Franziska, Frauke, Frederique, Frédérique, Funmilayo, Gabriela, Gabrielle, Gaelle,
    Gaëlle, Gail, Galina, Geeta, Genevieve, Geneviève, Georgette, Geraldine, Géraldine, Germaine, Geun-hye,
    Ghislaine, Ginette, Giorgia, Giovanna, Gisela, Gisele, Gisèle, Giulia, Gloria, Golda, Graca, Graça, Grace,
    Graciela, Greta, Gudrun, Gwenaelle, Gwenaëlle, Hafsa, Halima, Hanan, Hannah, Hanneke, Hannelore, Haruka,
    Heather, Heidi, Heike, Helen, Helene, Hélène, Helga, Heloise, Héloïse, Henriette, Hillary, Hiroko, Holly,
    Hortense, Houda, Huguette, Ilaria, Indira, Indra, Ineke, Ines, Inès, Inés, Ing-wen, Ingrid, Ioulia, Irene,
    Irène, Irina, Isabel, Isabelle, Ivana, Ivanka, Jacinda, Jacqueline, Jamila, Jane, Janet, Janine, Jeanne,
    Jeannette, Jeannine, Jelena, Jennifer, Jenny, Jessica, Jill, Joan, Jocelyne, Joelle, Joëlle, Josefina,
    Josephine, Joséphine, Josette, Josiane, Joy, Joyce, Juana, Judith, Judy, Julia, Julie, Juliette, Junko,
    Justine, Jutta, Kadiatou, Kamala, Karen, Karima, Karin, Karine, Katarzyna, Kate, Kathleen, Katie, Katja,
    Katrin, Kavita, Keiko, Khadija, Kimberly, Kirsten, Ksenia, Kumiko, Kyoko, Laetitia, Laëtitia, Laila, Larisa,
    Lata, Latifa, Laura, Laure, Laurene, Laurène, Laurie, Layla, Lea, Léa, Leila, Leïla, Leonie, Léonie, Letizia,
    Lieke, Liesbeth, Liliane, Linda, Lisa, Lise, Liz, Louise, Lucia, Lucía, Lucie, Lucienne, Lucile, Lucy,
    Ludmila, Luisa, Lydie, Lyudmila, Maaike, Madeleine, Maelle, Maëlle, Magali, Malala, Malika, Mamata, Manon,
    Manuela, Marcelle, Margaret, Margarita, Margaux, Margot, Margrethe, Marguerite, Maria, María, Mariam,
    Mariama, Mariana, Marianne, Marie, Marie-Ange, Marie-Anne, Marie-Antoinette, Marie-Christine, Marie-Claire,
    Marie-Claude, Marie-France, Marie-Francoise, Marie-Françoise, Marie-George, Marie-Helene, Marie-Hélène,
    Marie-Jeanne, Marie-Jose, Marie-José, Marie-Josee, Marie-Josée, Marie-Laure, Marie-Line, Marie-Louise,
    Marie-Noelle, Marie-Noëlle, Marie-Paule, Marie-Pierre, Marie-Therese, Marie-Thérèse, Marieke, Marielle,
    Marijke, Mariko, Marina, Marisol, Marjolein, Marjorie, Marlene, Marlène, Marta, Marthe, Martina, Martine,
    Mary, Maryam, Maryline, Marylise, Maryse, Masako, Mathilde, Maud, Mayumi, Małgorzata, Meena, Meera, Megan,
    Megawati, Meghan, Mei, Meiling, Melania, Melanie, Mélanie, Melissa, Mélissa, Meredith, Meriem, Mette,
    Michele, Michèle, Micheline, Michelle, Michiko, Mieke, Mireille, Molly, Mona, Monica, Mónica, Monika,
    Monique, Morgane, Muriel, Murielle, Mylene, Mylène, Myriam, Nadege, Nadège, Nadezhda, Nadia, Nadine, Naima,
    Naïma, Najat, Nancy, Naomi, Natacha, Natalia, Natalya, Natasha, Nathalie, Nawal, Neelie, Neha, Nelly,
    Ngozi, Niamh, Nicola, Nicole, Nienke, Nikki, Nirmala, Nisha, Nkosazana, Noelle, Noëlle, Noemie, Noémie,
    Noriko, Noura, Oceane, Océane, Odette, Odile, Oksana, Olena, Olga, Olivia, Ophelie, Ophélie, Oprah, Ornella,
    Oumou, Padma, Paloma, Pamela, Paola, Pascale, Patricia, Paula, Paule, Paulette, Pauline, Penelope, Pénélope,
    Penny, Perrine, Petra, Pierrette, Pilar, Polina, Pooja, Pratibha, Preeti, Priti, Priya, Priyanka, Rachel,
    Rachida, Radha, Rania, Raphaelle, Raphaëlle, Raquel, Rashida, Raymonde, Rebecca, Regine, Régine, Rekha,
    Renate, Renee, Renée, Roberta, Rocio, Rocío, Rokhaya, Rosa, Rose, Roselyne, Ruth, Sabine, Sabrina, Sachiko,
    Sakura, Sally, Salma, Samia, Samira, Sana, Sandra, Sandrine, Sania, Sanna, Sarah, Saskia, Segolene, Ségolène,
    Serena, Severine, Séverine, Shannon, Sharon, Sheryl, Shilpa, Shirley, Shreya, Sibeth, Sigrid, Silke, Silvia,
    Simone, Siobhan, Smriti, Sofia, Sofía, Solange, Solene, Solène, Sonia, Sophie, Soraya, Souad, Steffi,
    Stephanie, Stéphanie, Sue, Sunita, Susan, Susana, Susanne, Sushma, Suzanne, Svetlana, Swati, Sylviane,
    Sylvie, Tamara, Tansu, Tarja, Tatiana, Tatyana, Teresa, Thandi, Theresa, Therese, Thérèse, Tina, Tomoko,
    Tzipi, Ulrike, Ursula, Ute, Valentina, Valerie, Valérie, Vanessa, Veronica, Verónica, Veronique, Véronique,
    Victoria, Violaine, Violette, Virginie, Viviane, Wangari, Wendy, Wilhelmina, Willemijn, Ximena, Xiuying,
    Yasmin, Yasmina, Yasmine, Yekaterina, Yelena, Yingluck, Yoko, Yolanda, Yolande, Yuko, Yulia, Yumi, Yuriko,
    Yvette, Yvonne, Zahra, Zainab, Zanele, Zineb, Zoe, Zoé, Zuzana]

- schema: |
    {courts: [string], judges: [string], cases: [string], statutes: [string], lawyers: [string], legal_doctrines: [string], companies: [string], countries: [string]}
  records:
    - text: |
        In Donoghue v Stevenson, Lord Atkin set out the neighbour principle.
      data: |
        {"courts": [], "judges": ["Lord Atkin"], "cases": ["Donoghue v Stevenson"], "statutes": [], "lawyers": [], "legal_doctrines": ["neighbour principle"], "companies": [], "countries": []}
    - text: |
        Thurgood Marshall argued Brown v. Board of Education before the Supreme Court of the United States , where Earl Warren presided .
      data: |
        {"courts": ["Supreme Court of the United States"], "judges": ["Earl Warren"], "cases": ["Brown v. Board of Education"], "statutes": [], "lawyers": ["Thurgood Marshall"], "legal_doctrines": [], "companies": [], "countries": []}
    - text: |
        Norvell Freight LLC contends that the claim is barred by the Federal Arbitration Act and by res judicata.
      data: |
        {"courts": [], "judges": [], "cases": [], "statutes": ["Federal Arbitration Act"], "lawyers": [], "legal_doctrines": ["res judicata"], "companies": ["Norvell Freight LLC"], "countries": []}

- schema: |
    {defendant: [string], victim: [string], offence: [string], weapon: [string], police_force: [string], court: [string], town: [string], witness: [string]}
  records:
    - text: |
        Callum Reddick, 31, of Kettering, denied robbery and unlawful wounding at Northampton Crown Court. He is accused of attacking Anil Sethi with a crowbar.
      data: |
        {"defendant": ["Callum Reddick"], "victim": ["Anil Sethi"], "offence": ["robbery", "unlawful wounding"], "weapon": ["crowbar"], "police_force": [], "court": ["Northampton Crown Court"], "town": ["Kettering"], "witness": []}
    - text: |
        Dyfed-Powys Police are investigating a spate of burglary and arson around Lampeter .
      data: |
        {"defendant": [], "victim": [], "offence": ["burglary", "arson"], "weapon": [], "police_force": ["Dyfed-Powys Police"], "court": [], "town": ["Lampeter"], "witness": []}
    - text: |
        Giving evidence, neighbour Joyce Amankwah said she saw the accused, Petra Szabo, leave at nine.
      data: |
        {"defendant": ["Petra Szabo"], "victim": [], "offence": [], "weapon": [], "police_force": [], "court": [], "town": [], "witness": ["Joyce Amankwah"]}

- schema: |
    {law_firms: [string], clients: [string], attorneys: [string], practice_areas: [string], regulators: [string], law_schools: [string]}
  records:
    - text: |
        Dunmore Achebe LLP has hired Sofia Brandvold, a graduate of Columbia Law School, to lead its antitrust group.
      data: |
        {"law_firms": ["Dunmore Achebe LLP"], "clients": [], "attorneys": ["Sofia Brandvold"], "practice_areas": ["antitrust"], "regulators": [], "law_schools": ["Columbia Law School"]}
    - text: |
        Kessler & Wray is advising Orchard Lane Foods in an inquiry by the Federal Trade Commission .
      data: |
        {"law_firms": ["Kessler & Wray"], "clients": ["Orchard Lane Foods"], "attorneys": [], "practice_areas": [], "regulators": ["Federal Trade Commission"], "law_schools": []}
    - text: |
        Torn between family law and employment law for my last seat. Which has saner hours?
      data: |
        {"law_firms": [], "clients": [], "attorneys": [], "practice_areas": ["family law", "employment law"], "regulators": [], "law_schools": []}

- schema: |
    {rights: [string], legal_instruments: [string], tribunals: [string], states: [string], advocacy_groups: [string], remedies: [string]}
  records:
    - text: |
        The European Court of Human Rights found that Turkey had violated freedom of expression and awarded damages.
      data: |
        {"rights": ["freedom of expression"], "legal_instruments": [], "tribunals": ["European Court of Human Rights"], "states": ["Turkey"], "advocacy_groups": [], "remedies": ["damages"]}
    - text: |
        Amnesty International cites both the Convention against Torture and the International Covenant on Civil and Political Rights .
      data: |
        {"rights": [], "legal_instruments": ["Convention against Torture", "International Covenant on Civil and Political Rights"], "tribunals": [], "states": [], "advocacy_groups": ["Amnesty International"], "remedies": []}
    - text: |
        A buyer of land may seek specific performance or rescission, and in urgent cases an injunction.
      data: |
        {"rights": [], "legal_instruments": [], "tribunals": [], "states": [], "advocacy_groups": [], "remedies": ["specific performance", "rescission", "injunction"]}

- schema: |
    {visa_types: [string], documents: [string], government_departments: [string], nationalities: [string], languages: [string], cities: [string]}
  records:
    - text: |
        I'm Colombian, applying for a Skilled Worker visa from Bogotá. Does the Home Office need my original birth certificate?
      data: |
        {"visa_types": ["Skilled Worker visa"], "documents": ["birth certificate"], "government_departments": ["Home Office"], "nationalities": ["Colombian"], "languages": [], "cities": ["Bogotá"]}
    - text: |
        Bring your passport and a recent bank statement ; interpreters for Tigrinya and Pashto are available .
      data: |
        {"visa_types": [], "documents": ["passport", "bank statement"], "government_departments": [], "nationalities": [], "languages": ["Tigrinya", "Pashto"], "cities": []}
    - text: |
        Switched from an F-1 to an H-1B last year and it took seven months.
      data: |
        {"visa_types": ["F-1", "H-1B"], "documents": [], "government_departments": [], "nationalities": [], "languages": [], "cities": []}

- schema: |
    {malware: [string], threat_actors: [string], vulnerabilities: [string], affected_products: [string], security_vendors: [string], countries: [string], sectors: [string], attack_techniques: [string]}
  records:
    - text: |
        WannaCry spread through CVE-2017-0144 in Windows and has been attributed to the Lazarus Group.
      data: |
        {"malware": ["WannaCry"], "threat_actors": ["Lazarus Group"], "vulnerabilities": ["CVE-2017-0144"], "affected_products": ["Windows"], "security_vendors": [], "countries": [], "sectors": [], "attack_techniques": []}
    - text: |
        Greywall Labs says Amber Jackal used spear phishing against energy and healthcare firms in Chile .
      data: |
        {"malware": [], "threat_actors": ["Amber Jackal"], "vulnerabilities": [], "affected_products": [], "security_vendors": ["Greywall Labs"], "countries": ["Chile"], "sectors": ["energy", "healthcare"], "attack_techniques": ["spear phishing"]}
    - text: |
        Heartbleed affected OpenSSL, and Shellshock affected Bash.
      data: |
        {"malware": [], "threat_actors": [], "vulnerabilities": ["Heartbleed", "Shellshock"], "affected_products": ["OpenSSL", "Bash"], "security_vendors": [], "countries": [], "sectors": [], "attack_techniques": []}

- schema: |
    {ip_addresses: [string], domains: [string], usernames: [string], hostnames: [string], processes: [string], file_hashes: [string], email_addresses: [string]}
  records:
    - text: |
        At 02:14 the account svc_backup logged in to FIN-WS-07 from 203.0.113.48 and launched powershell.exe.
      data: |
        {"ip_addresses": ["203.0.113.48"], "domains": [], "usernames": ["svc_backup"], "hostnames": ["FIN-WS-07"], "processes": ["powershell.exe"], "file_hashes": [], "email_addresses": []}
    - text: |
        The lure came from billing@example.net and linked to login.example.org, which resolves to 198.51.100.7.
      data: |
        {"ip_addresses": ["198.51.100.7"], "domains": ["login.example.org"], "usernames": [], "hostnames": [], "processes": [], "file_hashes": [], "email_addresses": ["billing@example.net"]}
    - text: |
        No further suspicious activity was seen overnight , and the ticket has been closed .
      data: |
        {"ip_addresses": [], "domains": [], "usernames": [], "hostnames": [], "processes": [], "file_hashes": [], "email_addresses": []}

- schema: |
    {cipher: [string], hash_function: [string], cryptographer: [string], authentication_method: [string], compliance_standard: [string], password_manager: [string]}
  records:
    - text: |
        Joan Daemen co-designed both AES and SHA-3.
      data: |
        {"cipher": ["AES"], "hash_function": ["SHA-3"], "cryptographer": ["Joan Daemen"], "authentication_method": [], "compliance_standard": [], "password_manager": []}
    - text: |
        Our PCI DSS auditor wants 3DES and MD5 gone by June .
      data: |
        {"cipher": ["3DES"], "hash_function": ["MD5"], "cryptographer": [], "authentication_method": [], "compliance_standard": ["PCI DSS"], "password_manager": []}
    - text: |
        Bitwarden and 1Password both support passkeys now, so I've dropped SMS codes.
      data: |
        {"cipher": [], "hash_function": [], "cryptographer": [], "authentication_method": ["passkeys", "SMS codes"], "compliance_standard": [], "password_manager": ["Bitwarden", "1Password"]}

- schema: |
    {breached_organisations: [string], exposed_data: [string], regulators: [string], laws: [string], spokespeople: [string], researchers: [string]}
  records:
    - text: |
        Pinecrest Dental Group admitted that dates of birth, home addresses and card numbers were left on an open server found by researcher Tariq Velde.
      data: |
        {"breached_organisations": ["Pinecrest Dental Group"], "exposed_data": ["dates of birth", "home addresses", "card numbers"], "regulators": [], "laws": [], "spokespeople": [], "researchers": ["Tariq Velde"]}
    - text: |
        The Information Commissioner 's Office can levy fines under the Data Protection Act 2018 .
      data: |
        {"breached_organisations": [], "exposed_data": [], "regulators": ["Information Commissioner 's Office"], "laws": ["Data Protection Act 2018"], "spokespeople": [], "researchers": []}
    - text: |
        "We have written to everyone affected by our breach," said Colette Ngata, speaking for Harbourline Travel Ltd.
      data: |
        {"breached_organisations": ["Harbourline Travel Ltd"], "exposed_data": [], "regulators": [], "laws": [], "spokespeople": ["Colette Ngata"], "researchers": []}

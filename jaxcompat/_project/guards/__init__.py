"""Which code runs on which releases. `era`, `revive` and the codemods all ask here."""

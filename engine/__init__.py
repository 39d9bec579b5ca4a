"""The rules, the table and the log. Imports neither `sims` nor `frontends`."""

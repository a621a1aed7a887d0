"""Joins parlour.xml as an agent, offers help, and lights any lamp that it is asked to."""

from troupe import Agent, Term

with Agent("pia") as pia:
    pia.start("tell(all, helps(pia))")
    for percepts in pia:
        for message in percepts.messages:
            match message.content:
                case Term("power", (lamp, "on")) if message.is_request:
                    pia.perform(Term("walk_to", lamp), Term("access", lamp, "switch"))
                    pia.start(Term("tell", message.sender, Term("lit", lamp)))

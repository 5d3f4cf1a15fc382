package com.example.data

import io.idgen.springdata.GeneratedId
import org.springframework.data.annotation.Id

data class Ticket(
    @Id @GeneratedId val id: Long = 0,
    @GeneratedId("sale-no") val number: String? = null,
    val seat: String = "14C",
)

package com.example.data;

import io.idgen.springdata.GeneratedId;
import java.time.LocalDateTime;
import org.springframework.data.annotation.CreatedDate;
import org.springframework.data.annotation.Id;

/** Auditing sets its date only while its key is unset. */
public class Note {

  @Id
  @GeneratedId("uuid7")
  String id;

  @CreatedDate LocalDateTime created;
}

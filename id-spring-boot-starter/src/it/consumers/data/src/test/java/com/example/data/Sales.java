package com.example.data;

import org.springframework.data.repository.CrudRepository;

public interface Sales extends CrudRepository<Sale, Long> {}

package com.example.jpa.jakarta.boot4;

import com.example.jpa.jakarta.EntityKeys;
import org.springframework.boot.data.jpa.test.autoconfigure.DataJpaTest;

@DataJpaTest(properties = {"idgen.lease-store=memory", "idgen.counter-store=memory"})
class JpaSliceTest extends EntityKeys {}
